package channel

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
)

const (
	topPlayers = 10
	// knownLimit bounds the players whose names need not be stored again.
	knownLimit = 4096
	// seenLimit bounds the names in one write. A viewer past it is recorded at a later command.
	seenLimit = 256
)

// world answers a game's questions from the store.
type world struct {
	channel string
	store   Store
	log     zerolog.Logger
	seed    func() uint64
	backup  func() error
	// ignored are the logins that are left out of the ranks.
	ignored []string
	// known are the players who are stored or about to be, and seen those not stored yet.
	known map[string]viewer.Player
	seen  []record.Credit
	// These are read from the store again only after a change to them.
	top           []record.Standing
	topKnown      bool
	report        *record.Report
	ignoredScores []record.Standing
}

func newWorld(o Options, log zerolog.Logger) *world {
	return &world{channel: o.Name, store: o.Store, log: log, seed: o.Seed, backup: o.Backup, known: map[string]viewer.Player{}}
}

// clear forgets all that was read from the store, or was yet to be written.
func (w *world) clear() {
	clear(w.known)
	w.seen, w.topKnown, w.report, w.ignoredScores = nil, false, nil, nil
}

func (w *world) ignore(logins []string) { w.ignored, w.topKnown, w.ignoredScores = logins, false, nil }

func (w *world) Backup() error {
	if w.backup == nil {
		return nil
	}
	return w.backup()
}

func (w *world) recordSeen(player viewer.Player) {
	if w.known[player.ID] == player || len(w.seen) == seenLimit {
		return
	}
	if len(w.known) >= knownLimit {
		clear(w.known)
	}
	w.known[player.ID], w.seen = player, append(w.seen, record.Credit{Player: player})
}

func (w *world) storeSeen() {
	change := record.Change{Clock: record.Clock{Channel: w.channel}, Credits: w.seen}
	if w.seen != nil && w.store.Commit(change) == nil {
		w.seen = nil
		w.stored(change)
	}
}

// stored forgets what a change has outdated.
func (w *world) stored(change record.Change) {
	for _, player := range change.Forget {
		delete(w.known, player.ID)
		w.seen = slices.DeleteFunc(w.seen, func(c record.Credit) bool { return c.Player.ID == player.ID })
		w.topKnown, w.report = false, nil
	}
	w.topKnown = w.topKnown && change.Credits == nil && !change.NewSeason
	if change.NewSeason || slices.ContainsFunc(change.Credits, func(c record.Credit) bool { return slices.Contains(w.ignored, c.Player.Login) }) {
		w.ignoredScores = nil
	}
	if change.Finished != nil || change.Erase != nil || change.Revived {
		w.report = nil
	}
}

func (w *world) LastReport() (_ *record.Report, err error) {
	if w.report == nil {
		w.report, err = w.store.LastBomb(w.channel)
	}
	return w.report, w.logged(err)
}

func (w *world) Seed() uint64 {
	if w.seed != nil {
		return w.seed()
	}
	var secret [8]byte
	rand.Read(secret[:])
	return binary.BigEndian.Uint64(secret[:])
}

func (w *world) FindPlayer(name string) (viewer.Player, bool) {
	for _, seen := range slices.Backward(w.seen) {
		if strings.EqualFold(seen.Player.Login, name) {
			return seen.Player, true
		}
	}
	player, found, err := w.store.FindPlayer(w.channel, name)
	if i := slices.IndexFunc(w.seen, func(c record.Credit) bool { return strings.EqualFold(c.Player.Display, name) }); !found && i >= 0 {
		return w.seen[i].Player, true
	}
	return player, w.logged(err) == nil && found
}

func (w *world) Rank(playerID string) (record.Standing, error) {
	standing, _, err := w.store.Rank(w.channel, playerID)
	if slices.Contains(w.ignored, standing.Player.Login) {
		standing.Rank = 0
	}
	if standing.Rank > 1 {
		standing.Rank -= w.ignoredAbove(standing.Points)
	}
	return standing, w.logged(err)
}

func (w *world) Top() (top []record.Standing, err error) {
	if !w.topKnown {
		top, err = w.store.Top(w.channel, topPlayers+len(w.ignored))
		w.top, w.topKnown = w.best(top), err == nil
	}
	return w.top, w.logged(err)
}

func (w *world) TopSince(date time.Time) ([]record.Standing, error) {
	top, err := w.store.TopSince(w.channel, date, topPlayers+len(w.ignored))
	return w.best(top), w.logged(err)
}

func (w *world) best(top []record.Standing) []record.Standing {
	top = record.Without(top, w.ignored)
	return top[:min(len(top), topPlayers)]
}

// ignoredAbove counts the ignored users who have more points. Their scores are read once, since they cannot play.
func (w *world) ignoredAbove(points int) (count int) {
	if w.ignoredScores == nil {
		w.ignoredScores = []record.Standing{}
		for _, login := range w.ignored {
			if player, found, _ := w.store.FindPlayer(w.channel, login); found {
				standing, _, _ := w.store.Rank(w.channel, player.ID)
				w.ignoredScores = append(w.ignoredScores, standing)
			}
		}
	}
	for _, ignored := range w.ignoredScores {
		if ignored.Rank != 0 && ignored.Points > points {
			count++
		}
	}
	return count
}

// logged swaps the store's error for one that is fit for chat.
func (w *world) logged(err error) error {
	if err != nil {
		w.log.Error().Err(err).Send()
		return errors.New("the scores cannot be read just now")
	}
	return nil
}
