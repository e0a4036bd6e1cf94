package bomb

import (
	"defusebot/bot/internal/event"
	"defusebot/modules"
)

// In practice a boss has its stages from the move "next", and not from solves.
const (
	practiceStages = 5
	nextMove       = "next"
)

// feed tells a boss of a solve.
func (b *Bomb) feed(boss *Slot, by Author, forced bool) {
	turn := b.startTurn(boss)
	if by.TypedAt != nil {
		turn.Waited = b.Now - *by.TypedAt
	}
	if by.Caller != nil {
		by = Author{Actor: *by.Caller}
	}
	boss.Puzzle.(modules.Boss).Fed(turn, forced)
	if result := b.apply(boss, turn, by); result.struck {
		b.showAfter(boss, by.Player, result, true)
	}
}

// AwaitingBoss is a boss that awaits input and that a solve of the slot would feed, or
// nil. Strikes says that a solve at this instant would strike on it.
func (b *Bomb) AwaitingBoss(s *Slot) (boss *Slot, strikes bool) {
	if s.Kind.IgnoredByBosses || b.Mode.Practice {
		return nil, false
	}
	for _, other := range b.Slots {
		if !other.Kind.Boss {
			continue
		}
		if input, now := b.awaits(other); now {
			return other, true
		} else if input && boss == nil {
			boss = other
		}
	}
	return boss, false
}

func (b *Bomb) awaits(s *Slot) (input, strikes bool) {
	if awaiter, ok := s.Puzzle.(modules.Awaiter); ok && s.Solved == nil {
		return awaiter.Awaits(&b.turn(s).Bomb)
	}
	return false, false
}

func (b *Bomb) isNext(s *Slot, move string) bool {
	return b.Mode.Practice && s.Kind.Boss && move == nextMove
}

func (b *Bomb) planNext(s *Slot) ([]modules.Press, error) {
	if input, _ := b.awaits(s); input {
		return nil, event.BossAwaitsInput
	}
	if s.Stages == practiceStages {
		return nil, event.NoNextStage
	}
	return []modules.Press{{Button: nextMove}}, nil
}
