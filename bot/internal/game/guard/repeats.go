package guard

import (
	"slices"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// repeatSpan is a stream's delay and the time to type a move. A needy module asks the whole chat at
// once, and a late answer could meet its next question.
func repeatSpan(m event.Module) time.Duration {
	if m.Needy() {
		return 20 * time.Second
	}
	return 15 * time.Second
}

// RecentMoves are the moves of the last repeatSpan. When two viewers send the same move at once,
// the first moves the module on, and the second must not strike for it.
type RecentMoves struct{ byModule map[int][]Move }

// Move is a move that a module took. At is the time played.
type Move struct {
	Text    string
	Presses []modules.Press
	By      viewer.Player
	At      time.Duration
}

// Add records a move, in place of its author's earlier one of the same form.
func (r *RecentMoves) Add(m event.Module, move Move) {
	if r.byModule == nil {
		r.byModule = map[int][]Move{}
	}
	moves := slices.DeleteFunc(r.byModule[m.Number], func(old Move) bool {
		return move.At-old.At >= repeatSpan(m) || old.By.ID == move.By.ID && old.Text == move.Text
	})
	r.byModule[m.Number] = append(moves, move)
}

// Renew dates a module's last move anew, when the press that it waited for is made.
func (r *RecentMoves) Renew(module int, now time.Duration) {
	if moves := r.byModule[module]; len(moves) > 0 {
		moves[len(moves)-1].At = now
	}
}

// Forget is for a module that has a new puzzle.
func (r *RecentMoves) Forget(module int) { delete(r.byModule, module) }

// Repeated returns the other viewer whose recent move a move repeats, if there is one.
func (r *RecentMoves) Repeated(m event.Module, move Move) (viewer.Player, bool) {
	for _, old := range r.byModule[m.Number] {
		// The spelling counts too, since a label may be on another button by now.
		same := old.Text == move.Text || slices.EqualFunc(old.Presses, move.Presses, samePress)
		if same && old.By.ID != move.By.ID && move.At-old.At < repeatSpan(m) {
			return old.By, true
		}
	}
	return viewer.Player{}, false
}

func samePress(a, b modules.Press) bool {
	if a.Wait == nil || b.Wait == nil {
		return a.Button == b.Button && a.Wait == b.Wait
	}
	return a.Button == b.Button && a.Wait.Label == b.Wait.Label
}
