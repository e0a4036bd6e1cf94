package bomb

import (
	"math"
	"slices"
	"time"

	"defusebot/modules"
)

// RunsOut is the Now at which the clock reaches zero, or Never.
func (b *Bomb) RunsOut() time.Duration { return b.Clock.runsOut() }

// NextWake is the first slot whose module or waiting press is due, and when: Never for none.
func (b *Bomb) NextWake() (first *Slot, at time.Duration) {
	at = Never
	for _, s := range b.Slots {
		due := s.wakeAt
		if s.Waiting != nil {
			due = min(due, s.Waiting.due)
		}
		if due < at {
			first, at = s, due
		}
	}
	return first, at
}

// Wake does what NextWake said is due. A module's own wake comes before a waiting press.
func (s *Slot) Wake() {
	if w := s.Waiting; w != nil && w.due < s.wakeAt {
		presses := slices.Clone(w.Presses)
		s.Waiting, presses[0].Wait = nil, nil
		s.press(w.Author, presses, true)
		return
	}
	due, turn := s.wakeAt, s.startTurn()
	s.Puzzle.(modules.Ticker).Wake(turn)
	var by Author
	if owner := s.bomb.host.Owner(s.Number); s.Needy() && owner != nil && owner.ID != "" {
		by.Player, by.neglected = *owner, true
	}
	result := s.apply(turn, by)
	if result.struck {
		s.showAfter(by.Player, result, true)
	}
	if s.wakeAt <= due {
		panic(s.Kind.Name + " would wake for ever")
	}
}

// RouseNeedies may end their first sleep at the bomb's first solve or strike, and does at the second.
func (b *Bomb) RouseNeedies() {
	events := b.solved + b.Strikes
	if b.Roused || events == 0 || events == 1 && b.Stirred || b.size == len(b.Slots) {
		return
	}
	b.Stirred, b.Roused = true, events > 1
	for _, s := range b.Slots {
		if needy, ok := s.Puzzle.(modules.Needy); ok && s.Solved == nil {
			turn := s.startTurn()
			if b.Roused || needy.Stir(turn, math.Abs(b.Rate())) {
				needy.Rouse(turn)
			}
			s.apply(turn, Author{})
		}
	}
}
