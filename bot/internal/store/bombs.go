package store

import (
	"encoding/json"
	"fmt"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
)

// maxTimeline is how many entries a bomb keeps. Beyond it the oldest go.
const maxTimeline = 5000

// channelRow is a channel and its latest bomb.
type channelRow struct {
	id, bomb, entries int64
}

// Commit stores a change whole or not at all, and returns once it is on the disk.
// After an error the same change may be tried again.
func (s *Store) Commit(change record.Change) error {
	return s.write("saving the game", func(db *database) {
		channel := db.channel(change.Clock.Channel)
		db.score(channel.id, change)
		defer func() {
			for _, player := range change.Forget {
				db.forget(channel.id, player)
			}
		}()
		if change.Clock.Bomb != 0 && change.Clock.Bomb != channel.bomb {
			channel = db.startBomb(channel, change.Clock.Bomb)
		}
		for _, part := range change.Parts {
			if part.State == nil {
				db.exec(`DELETE FROM part WHERE channel = ? AND name = ?`, channel.id, part.Name)
				continue
			}
			db.exec(`INSERT INTO part VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET state = excluded.state`,
				channel.id, part.Name, part.State)
		}
		if change.Clock.Bomb == 0 {
			return
		}
		channel.entries = db.extendTimeline(channel, change.Timeline)
		db.exec(`UPDATE channel SET bomb = ?, played = ?, entries = ? WHERE id = ?`,
			channel.bomb, int64(change.Clock.Now), channel.entries, channel.id)
		db.channels[change.Clock.Channel] = channel
		if change.Erase != nil {
			db.erase(channel, *change.Erase)
			db.eraseFromReport(channel, *change.Erase)
		}
		if change.Revived {
			db.exec(`DELETE FROM report WHERE channel = ? AND bomb = ?`, channel.id, channel.bomb)
		}
		if change.Finished != nil {
			db.finish(channel, *change.Finished, s.keepBombs)
		}
	})
}

// SaveClocks advances clocks, in one transaction. It skips a clock that a Commit
// has overtaken, with a later time or another bomb.
func (s *Store) SaveClocks(clocks []record.Clock) error {
	return s.write("saving the clocks", func(db *database) {
		for _, clock := range clocks {
			db.exec(`UPDATE channel SET played = ?1 WHERE name = ?2 AND bomb = ?3 AND played < ?1`,
				int64(clock.Now), clock.Channel, clock.Bomb)
		}
	})
}

// Load returns a channel's latest bomb, with its parts in the order of their names.
func (s *Store) Load(channel string) (record.Saved, error) {
	saved := record.Saved{Clock: record.Clock{Channel: channel}}
	err := s.use("loading the bomb", func(db *database) {
		db.one([]any{&saved.Clock.Bomb, &saved.Clock.Now}, `SELECT bomb, played FROM channel WHERE name = ?`, channel)
		var part record.Part
		db.each([]any{&part.Name, &part.State}, func() { saved.Parts = append(saved.Parts, part) },
			`SELECT name, state FROM part WHERE `+inChannel+` ORDER BY name`, channel)
	})
	return saved, err
}

// FollowRoom ties a channel's name to Twitch's ID of it. It reports whether the name now
// stands for other data than before, because it or the room has changed hands. Data that
// loses its name is kept under one that no channel can have, for when its room is joined.
func (s *Store) FollowRoom(channel, room string) (moved bool, err error) {
	err = s.write("following the channel's Twitch ID", func(db *database) {
		if db.one([]any{new(int)}, `SELECT 1 FROM channel WHERE name = ? AND room = ?`, channel, room) {
			return
		}
		clear(db.channels)
		moved = db.exec(`UPDATE channel SET name = name || '#' || id WHERE name = ?1
			AND (room IS NOT NULL OR EXISTS (SELECT 1 FROM channel WHERE room = ?2))`, channel, room)
		if db.exec(`UPDATE channel SET name = ? WHERE room = ?`, channel, room) {
			moved = true
		} else {
			db.exec(`UPDATE channel SET room = ? WHERE id = ?`, room, db.channel(channel).id)
		}
	})
	return moved && err == nil, err
}

// inChannel picks the rows of the channel whose name is a query's first argument.
const inChannel = `channel = (SELECT id FROM channel WHERE name = ?1)`

// channel finds a channel's row, or adds it.
func (db *database) channel(name string) channelRow {
	row, known := db.channels[name]
	if !known && !db.one([]any{&row.id, &row.bomb, &row.entries}, `SELECT id, bomb, entries FROM channel WHERE name = ?`, name) {
		db.one([]any{&row.id}, `INSERT INTO channel (name) VALUES (?) RETURNING id`, name)
	}
	return row
}

func (db *database) startBomb(old channelRow, bomb int64) channelRow {
	db.exec(`DELETE FROM part WHERE channel = ? AND name NOT LIKE ?`, old.id, record.LastingPrefix+"%")
	// Without a report, nothing could ever read the old timeline.
	if !db.one([]any{new(int)}, `SELECT 1 FROM report WHERE channel = ? AND bomb = ?`, old.id, old.bomb) {
		db.deleteBombs(old.id, old.bomb, old.bomb)
	}
	// A number that is used again must not inherit a timeline or pass for finished.
	db.deleteBombs(old.id, bomb, bomb)
	return channelRow{id: old.id, bomb: bomb}
}

// extendTimeline returns the number of the last entry.
func (db *database) extendTimeline(channel channelRow, entries []record.Entry) int64 {
	number := channel.entries
	for _, entry := range entries {
		number++
		db.exec(`INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			channel.id, channel.bomb, number, int64(entry.Timer), entry.Text, entry.Move, entry.UserID, entry.MessageID)
	}
	if number > maxTimeline {
		db.exec(`DELETE FROM entry WHERE channel = ? AND bomb = ? AND number <= ?`, channel.id, channel.bomb, number-maxTimeline)
	}
	return number
}

// erase is Removal.Covers in SQL.
func (db *database) erase(channel channelRow, removal chat.Removal) {
	db.exec(`UPDATE entry SET move = '' WHERE channel = ?1 AND bomb = ?2 AND move <> ''
		AND CASE WHEN ?3 <> '' THEN message_id = ?3 ELSE ?4 IN ('', user_id) END`,
		channel.id, channel.bomb, removal.MessageID, removal.UserID)
}

// report reads a bomb's report, without its timeline.
func (db *database) report(channel, bomb int64) (report record.Report, found bool) {
	var body []byte
	found = db.one([]any{&body}, `SELECT body FROM report WHERE channel = ? AND bomb = ?`, channel, bomb) && db.check(json.Unmarshal(body, &report))
	return report, found
}

// eraseFromReport blanks deleted moves in the latest bomb's report, if it has one.
func (db *database) eraseFromReport(channel channelRow, removal chat.Removal) {
	report, found := db.report(channel.id, channel.bomb)
	if !found {
		return
	}
	for _, module := range report.Modules {
		for i := range module.Strikes {
			module.Strikes[i].Erase(removal)
		}
	}
	db.exec(`UPDATE report SET body = ? WHERE channel = ? AND bomb = ?`, db.toJSON(report), channel.id, channel.bomb)
}

// hasPage picks the reports of bombs on which somebody moved.
const hasPage = `heading ->> 'untouched' IS NULL`

// BombsBefore lists the last n of a channel's bombs that have a page and a number below before, newest first.
func (s *Store) BombsBefore(channel string, before int64, n int) ([]record.Heading, error) {
	var headings []record.Heading
	err := s.use("listing the bombs", func(db *database) {
		var stored []byte
		db.each([]any{&stored}, func() {
			var heading record.Heading
			db.check(json.Unmarshal(stored, &heading))
			headings = append(headings, heading)
		}, `SELECT heading FROM report WHERE `+inChannel+` AND bomb < ?2 AND `+hasPage+` ORDER BY bomb DESC LIMIT ?3`, channel, before, max(n, 0))
	})
	return headings, err
}

// Bomb returns a bomb with its timeline, or nil unless it is finished and kept.
func (s *Store) Bomb(channel string, id int64) (*record.Report, error) {
	var report *record.Report
	err := s.use("reading the bomb", func(db *database) {
		var body []byte
		if db.one([]any{&body}, `SELECT body FROM report WHERE `+inChannel+` AND bomb = ?2`, channel, id) {
			if found := (record.Report{Timeline: db.timeline(channel, id)}); db.check(json.Unmarshal(body, &found)) {
				report = &found
			}
		}
	})
	return report, err
}

// LastBomb is the report of a channel's last finished bomb, without its timeline, or nil.
func (s *Store) LastBomb(channel string) (report *record.Report, err error) {
	err = s.use("reading the bomb", func(db *database) {
		var body []byte
		if db.one([]any{&body}, `SELECT body FROM report WHERE `+inChannel+` ORDER BY bomb DESC LIMIT 1`, channel) {
			db.check(json.Unmarshal(body, &report))
		}
	})
	return report, err
}

func (db *database) timeline(channel string, bomb int64) []record.Entry {
	var (
		entries []record.Entry
		entry   record.Entry
		number  int64
	)
	db.each([]any{&number, &entry.Timer, &entry.Text, &entry.Move, &entry.UserID, &entry.MessageID}, func() {
		if entries == nil && number > 1 {
			gap := fmt.Sprintf("Only the last %d of this bomb's %d lines are kept.", maxTimeline, number-1+maxTimeline)
			entries = append(entries, record.Entry{Timer: entry.Timer, Text: gap})
		}
		entries = append(entries, entry)
	}, `SELECT number, timer, text, move, user_id, message_id FROM entry
		WHERE `+inChannel+` AND bomb = ?2 ORDER BY number`, channel, bomb)
	return entries
}

// finish stores the latest bomb's report. A report without a page is kept only until the next.
func (db *database) finish(channel channelRow, report record.Report, keep int) {
	var previous int64
	var paged bool
	if db.one([]any{&previous, &paged}, `SELECT bomb, `+hasPage+` FROM report WHERE channel = ? AND bomb < ? ORDER BY bomb DESC LIMIT 1`,
		channel.id, channel.bomb) && !paged {
		db.deleteBombs(channel.id, previous, previous)
	}
	report.Bomb = channel.bomb
	db.exec(`INSERT OR REPLACE INTO report VALUES (?, ?, ?, ?)`,
		channel.id, channel.bomb, db.toJSON(report.Heading), db.toJSON(report))
	db.deleteSurplus(channel.id, keep)
}

// deleteSurplus keeps a channel's last pages. Only the latest report can be without a page.
func (db *database) deleteSurplus(channel int64, keep int) {
	var newestUnwanted int64
	if db.one([]any{&newestUnwanted}, `SELECT bomb FROM report WHERE channel = ?1 ORDER BY bomb DESC LIMIT 1
		OFFSET ?2 + coalesce((SELECT NOT `+hasPage+` FROM report WHERE channel = ?1 ORDER BY bomb DESC LIMIT 1), 0)`, channel, keep) {
		db.deleteBombs(channel, 0, newestUnwanted)
	}
}

// DeleteSurplus deletes the pages that Surplus counts.
func (s *Store) DeleteSurplus() error {
	return s.write("deleting old bombs", func(db *database) {
		var channel int64
		var channels []int64
		db.each([]any{&channel}, func() { channels = append(channels, channel) }, `SELECT id FROM channel`)
		for _, channel := range channels {
			db.deleteSurplus(channel, s.keepBombs)
		}
	})
}

// Surplus counts the pages that are past the number to keep.
func (s *Store) Surplus() (pages int, err error) {
	err = s.use("counting the bombs", func(db *database) {
		db.one([]any{&pages}, `SELECT coalesce(sum(max(bombs - ?1 - (SELECT NOT `+hasPage+` FROM report WHERE channel = id AND bomb = latest), 0)), 0)
			FROM (SELECT channel AS id, count(*) AS bombs, max(bomb) AS latest FROM report GROUP BY channel)`, s.keepBombs)
	})
	return pages, err
}

// KeepBombs changes how many pages each channel keeps.
func (s *Store) KeepBombs(count int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.keepBombs = count
}

// deleteBombs deletes the reports and timelines of the bombs from first to last.
func (db *database) deleteBombs(channel, first, last int64) {
	db.exec(`DELETE FROM report WHERE channel = ? AND bomb BETWEEN ? AND ?`, channel, first, last)
	db.exec(`DELETE FROM entry WHERE channel = ? AND bomb BETWEEN ? AND ?`, channel, first, last)
}
