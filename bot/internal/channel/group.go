package channel

import (
	"context"
	"sync"
	"time"

	"defusebot/bot/internal/record"
)

const saveClocksEvery = 5 * time.Second

// ClockStore moves several channels' clocks on in one transaction.
type ClockStore interface {
	SaveClocks([]record.Clock) error
	// Check looks after the store's files while there is nothing to write.
	Check() error
}

// RunAll runs the loops until ctx ends. It saves their clocks as they run, and once
// more when all have stopped; only a failure of that last save is an error.
func RunAll(ctx context.Context, loops []*Loop, store ClockStore) error {
	var running sync.WaitGroup
	for _, l := range loops {
		running.Go(func() { l.Run(ctx) })
	}
	keeper := clockKeeper{store: store, saved: map[*Loop]record.Clock{}}
	ticker := time.NewTicker(saveClocksEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			moved, err := keeper.save(loops)
			if err == nil {
				continue
			}
			for _, l := range moved {
				l.send(func() { l.session.clockNotSaved(err) })
			}
		case <-ctx.Done():
			running.Wait()
			_, err := keeper.save(loops)
			return err
		}
	}
}

type clockKeeper struct {
	store ClockStore
	saved map[*Loop]record.Clock
}

// save writes the clocks that have moved, and returns their loops.
func (k clockKeeper) save(loops []*Loop) (moved []*Loop, err error) {
	var clocks []record.Clock
	for _, l := range loops {
		l.limiter.forget(time.Now())
		if clock := l.clock(); clock.Bomb != 0 && clock != k.saved[l] {
			moved, clocks = append(moved, l), append(clocks, clock)
		}
	}
	if len(clocks) == 0 {
		return nil, k.store.Check()
	}
	if err := k.store.SaveClocks(clocks); err != nil {
		return moved, err
	}
	for i, l := range moved {
		k.saved[l] = clocks[i]
	}
	return moved, nil
}
