package guard

import (
	"slices"
	"time"
)

// Recent is how long a claim, a look or a move counts as working on a module.
const Recent = 30 * time.Minute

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
	// Advised are the IDs of those who were told that a claim protects their work.
	Advised []string `json:"advised,omitempty"`
}

// Worker is a viewer, and when they last worked on a module.
type Worker struct {
	ID string        `json:"id"`
	At time.Duration `json:"at"`
}

// Add records a claim, a look or a move.
func (w *Work) Add(module int, playerID string, now time.Duration) {
	if w.ByModule == nil {
		w.ByModule = map[int][]Worker{}
	}
	workers := slices.DeleteFunc(w.ByModule[module], func(other Worker) bool { return other.ID == playerID })
	if len(workers) == maxWorkers {
		workers = slices.Delete(workers, 0, 1)
	}
	w.ByModule[module] = append(workers, Worker{playerID, now})
}

// Since lists the IDs of those who have worked on a module after a time.
func (w *Work) Since(module int, after time.Duration) (ids []string) {
	for _, worker := range w.ByModule[module] {
		if worker.At > after {
			ids = append(ids, worker.ID)
		}
	}
	return ids
}

// OthersFor is how much longer anyone but this player counts as working on a module, or 0.
func (w *Work) OthersFor(module int, playerID string, now time.Duration) time.Duration {
	for _, worker := range slices.Backward(w.ByModule[module]) {
		if worker.ID != playerID {
			return max(worker.At+Recent-now, 0)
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
