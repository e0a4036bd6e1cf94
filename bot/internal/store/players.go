package store

import (
	"strings"
	"time"

	"golang.org/x/text/cases"

	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
)

// ranked must be spelled as in the index player_by_score for SQLite to use it.
const ranked = `(points <> 0 OR solves <> 0 OR strikes <> 0)`

const selectTotals = `SELECT id, login, display, points, solves, strikes FROM player `

func totalsFields(c *record.Credit) []any {
	return []any{&c.Player.ID, &c.Player.Login, &c.Player.Display, &c.Points, &c.Solves, &c.Strikes}
}

// Top lists a channel's best n players. Among equal points, more solves and then
// fewer strikes come first.
func (s *Store) Top(channel string, n int) ([]record.Standing, error) {
	var top []record.Standing
	err := s.use("reading the scores", func(db *database) {
		var standing record.Standing
		db.each(totalsFields(&standing.Credit), func() { top = append(top, standing) }, selectTotals+`INDEXED BY player_by_score WHERE `+inChannel+` AND `+ranked+`
			ORDER BY points DESC, solves DESC, strikes, id LIMIT ?2`, channel, max(n, 0))
	})
	return record.Ranked(top), err
}

// Rank returns a player's standing, and whether the channel has seen them.
func (s *Store) Rank(channel, playerID string) (standing record.Standing, seen bool, err error) {
	err = s.use("reading the scores", func(db *database) {
		seen = db.one(totalsFields(&standing.Credit), selectTotals+`WHERE `+inChannel+` AND id = ?2`, channel, playerID)
		if hasScore(standing.Credit) {
			db.one([]any{&standing.Rank}, `SELECT 1 + coalesce(sum(players), 0) FROM tally WHERE `+inChannel+` AND points > ?2`,
				channel, standing.Points)
		}
	})
	return standing, seen, err
}

// FindPlayer looks a player up by login or else by display name, whatever the
// letter case, and with or without an "@". A login that changed hands finds its latest holder.
func (s *Store) FindPlayer(channel, name string) (player viewer.Player, found bool, err error) {
	const selectNames = `SELECT id, login, display FROM player `
	key := nameKey(strings.TrimPrefix(strings.TrimSpace(name), "@"))
	fields := []any{&player.ID, &player.Login, &player.Display}
	err = s.use("finding the player", func(db *database) {
		found = db.one(fields, selectNames+`INDEXED BY player_by_login WHERE `+inChannel+` AND login_key = ?2`, channel, key) ||
			db.one(fields, selectNames+`INDEXED BY player_by_display WHERE `+inChannel+` AND display_key = ?2
				ORDER BY points DESC, id LIMIT 1`, channel, key)
	})
	return player, found, err
}

func nameKey(name string) string { return cases.Fold().String(name) }

func hasScore(c record.Credit) bool { return c.Points != 0 || c.Solves != 0 || c.Strikes != 0 }

// TopSince lists a channel's best n players by the points that they have gained since a date.
func (s *Store) TopSince(channel string, since time.Time, n int) (top []record.Standing, err error) {
	err = s.use("reading the scores", func(db *database) {
		var standing record.Standing
		db.each(totalsFields(&standing.Credit), func() { top = append(top, standing) },
			`SELECT id, login, display, sum(gain.points) AS gained, 0, 0 FROM gain JOIN player ON player.channel = gain.channel AND id = gain.player
			WHERE gain.`+inChannel+` AND minute >= ?2 GROUP BY id ORDER BY gained DESC, id LIMIT ?3`, channel, since.Unix()/60, n)
	})
	return top, err
}

// score stores all that a change does to the points.
func (db *database) score(channel int64, change record.Change) {
	gained := false
	for _, credit := range change.Credits {
		db.credit(channel, credit)
		if credit.Points != 0 {
			gained = true
			db.exec(`INSERT INTO gain VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET points = points + excluded.points`,
				channel, change.Date.Unix()/60, credit.Player.ID, credit.Points)
		}
	}
	if gained {
		db.exec(`DELETE FROM gain WHERE channel = ? AND minute < ?`, channel, change.Date.Add(-record.Today).Unix()/60)
	}
	if change.NewSeason {
		db.exec(`UPDATE player SET points = 0 WHERE channel = ? AND points <> 0`, channel)
		db.exec(`DELETE FROM gain WHERE channel = ?`, channel)
	}
}

// credit writes names apart from totals, and only if they changed, so that a
// score does not dirty the pages of the names' indexes.
func (db *database) credit(channel int64, credit record.Credit) {
	player := credit.Player
	loginKey := nameKey(player.Login)
	renamed := db.exec(`INSERT INTO player (channel, id, login, display, login_key, display_key)
		VALUES (?1, ?2, ?3, ?4, ?5, nullif(nullif(?6, ?5), ''))
		ON CONFLICT DO UPDATE SET login = ?3, display = ?4, login_key = ?5, display_key = excluded.display_key
		WHERE login <> ?3 OR display <> ?4 OR login_key IS NULL`,
		channel, player.ID, player.Login, player.Display, loginKey, nameKey(player.Display))
	if renamed {
		db.exec(`UPDATE player INDEXED BY player_by_login SET login_key = NULL WHERE channel = ? AND login_key = ? AND id <> ?`,
			channel, loginKey, player.ID)
	}
	if hasScore(credit) {
		db.exec(`UPDATE player SET points = points + ?, solves = solves + ?, strikes = strikes + ? WHERE channel = ? AND id = ?`,
			credit.Points, credit.Solves, credit.Strikes, channel, player.ID)
	}
}
