package bomb

import (
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

const (
	strikePoints = 6
	maxMistakes  = 5
)

// Penalty is what a strike cost, stored so that a mod can take it back.
type Penalty struct {
	Player     viewer.Player `json:"player"`
	Module     int           `json:"module"`
	Time       time.Duration `json:"time,omitempty"`
	Multiplier int           `json:"multiplier,omitempty"`
}

func (b *Bomb) strike(s *Slot, by viewer.Player, mistake modules.Mistake) {
	penalty := Penalty{Player: by, Module: s.Number}
	penalty.Time, penalty.Multiplier = b.Mode.penalty(b.Timer(), b.Multiplier)
	b.Penalties = keepLast(append(b.Penalties, penalty), catalog.MaxStrikes)
	s.Mistakes = keepLast(append(s.Mistakes, record.Strike{By: by.Name(), Mistake: mistake}), maxMistakes)
	s.Strikes++
	b.Strikes++
	b.Multiplier -= penalty.Multiplier
	b.host.Emit(by, s.Module, &event.Struck{Points: -strikePoints, Lost: penalty.Time})
	b.ShiftClock(-penalty.Time)
}

// RemoveStrike takes back the last strike. Once the bomb is over, only its points return.
func (b *Bomb) RemoveStrike(by viewer.Player) error {
	if len(b.Penalties) == 0 {
		return event.NoStrike
	}
	penalty := b.Penalties[len(b.Penalties)-1]
	b.Penalties = b.Penalties[:len(b.Penalties)-1]
	if b.Result == nil {
		b.Slots[penalty.Module-1].Strikes--
		b.Strikes--
		b.Multiplier = min(b.Multiplier+penalty.Multiplier, mostMultiplier)
		b.ShiftClock(penalty.Time)
	}
	b.host.Emit(penalty.Player, event.Module{}, &event.StrikeRemoved{By: by.Name(), Points: strikePoints})
	return nil
}

func keepLast[Item any](items []Item, n int) []Item { return items[max(len(items)-n, 0):] }
