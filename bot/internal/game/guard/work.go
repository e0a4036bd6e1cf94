package guard

import (
	"slices"
	"time"

	"defusebot/bot/internal/event"
)

// leastWork is how long work on a quick module lasts.
const leastWork = 10 * time.Minute

// workLasts is how long a claim, a move or a close look counts as working on a module.
func workLasts(m event.Module) time.Duration { return max(m.Kind.Allowance, leastWork) }

// A flood of onlookers must not grow the record. Those who are dropped from a full list
// leave others on it, so the module stays guarded.
const (
	maxWorkers = 50
	maxAdvised = 200
)

// Work says who has worked on which module. Its times are time played, and its JSON is a
// stored format.
type Work struct {
	// ByModule has each module's workers, with the latest last.
	ByModule map[int][]Worker `json:"modules"`
	// LastCommand is when the bot last answered a command.
	LastCommand time.Duration `json:"last_command,omitempty"`
	// Warned says that chat has since been told that the bomb is about to end.
	Warned bool `json:"warned,omitempty"`
	// Advised are the IDs of those who were told that a claim protects their work.
	Advised []string `json:"advised,omitempty"`
}

// Worker is a viewer, and when they last worked on a module.
type Worker struct {
	ID string        `json:"id"`
	At time.Duration `json:"at"`
	// Under is the ID of the module's owner, if the work began after their claim.
	Under string `json:"under,omitempty"`
}

// Add records a claim, a move or a close look. The owner's ID is empty for a free module.
func (w *Work) Add(m event.Module, playerID, owner string, now time.Duration) {
	if w.ByModule == nil {
		w.ByModule = map[int][]Worker{}
	}
	workers := w.ByModule[m.Number]
	if i := slices.IndexFunc(workers, func(other Worker) bool { return other.ID == playerID }); i >= 0 {
		if now-workers[i].At < workLasts(m) {
			owner = workers[i].Under
		}
		workers = slices.Delete(workers, i, i+1)
	}
	w.ByModule[m.Number] = append(workers[max(len(workers)+1-maxWorkers, 0):], Worker{playerID, now, owner})
}

// ChangeHands makes all work on a module older than its new owner's claim.
func (w *Work) ChangeHands(module int, owner string) {
	for i, worker := range w.ByModule[module] {
		if worker.Under != owner {
			w.ByModule[module][i].Under = ""
		}
	}
}

// Lasting lists those whose work on a module lasts at a time, with the latest last.
func (w *Work) Lasting(m event.Module, at time.Duration) []Worker {
	return slices.DeleteFunc(slices.Clone(w.ByModule[m.Number]), func(worker Worker) bool { return at-worker.At >= workLasts(m) })
}

// GuardsFor is how much longer another viewer's work keeps a player from wiping a module, or 0.
func (w *Work) GuardsFor(m event.Module, playerID string, now time.Duration) time.Duration {
	for _, worker := range slices.Backward(w.Lasting(m, now)) {
		if worker.ID != playerID && worker.Under != playerID {
			return worker.At + workLasts(m) - now
		}
	}
	return 0
}

// Forget takes a player off every module.
func (w *Work) Forget(playerID string) {
	for module, workers := range w.ByModule {
		w.ByModule[module] = slices.DeleteFunc(workers, func(worker Worker) bool { return worker.ID == playerID })
	}
}

// Advise reports whether a player has yet to be advised, and records that they are.
func (w *Work) Advise(playerID string) bool {
	if len(w.Advised) == maxAdvised || slices.Contains(w.Advised, playerID) {
		return false
	}
	w.Advised = append(w.Advised, playerID)
	return true
}
