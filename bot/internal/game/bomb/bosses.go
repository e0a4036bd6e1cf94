package bomb

import (
	"defusebot/bot/internal/chat"
	"defusebot/commands"
	"defusebot/modules"
)

// nextMove stands in for a solve, in a mode that has bossStages.
const nextMove = "next"

// feed tells a boss of a solve.
func (s *Slot) feed(by Author, forced bool) {
	turn := s.startTurn()
	if by.TypedAt != nil {
		turn.Waited = s.bomb.Now - *by.TypedAt
	}
	if by.Caller != nil {
		by = Author{Actor: *by.Caller}
	}
	s.Puzzle.(modules.Boss).Fed(turn, forced)
	result := s.apply(turn, by)
	if result.struck {
		s.showAfter(by.Player, result, true)
	}
}

// AwaitingBoss is a boss that awaits input and that a solve of the slot would feed, or
// nil. Strikes says that a solve at this instant would strike on it.
func (b *Bomb) AwaitingBoss(s *Slot) (boss *Slot, strikes bool) {
	if !b.Rules.feedsBosses(s.Kind) {
		return nil, false
	}
	for _, other := range b.Slots {
		if !other.Kind.Boss() {
			continue
		}
		if input, now := other.awaits(); now {
			return other, true
		} else if input && boss == nil {
			boss = other
		}
	}
	return boss, false
}

func (s *Slot) awaits() (input, strikes bool) {
	if awaiter, ok := s.Puzzle.(modules.Awaiter); ok && s.Solved == nil {
		return awaiter.Awaits(&s.turn().Bomb)
	}
	return false, false
}

func (s *Slot) isNext(move string) bool {
	return s.bomb.Rules.BossStages > 0 && s.Kind.Boss() && move == nextMove
}

func (s *Slot) planNext() ([]modules.Press, error) {
	if input, _ := s.awaits(); input {
		return nil, chat.Refuse("%s awaits its answer before the next stage", s.Tag()).Advise(commands.Rules, "; %s helps with it", s.Command("rules"))
	}
	if s.Stages == s.bomb.Rules.BossStages {
		return nil, chat.Refuse("%s has had all of its stages", s.Tag()).Advise(commands.Rules, "; %s helps with the answer", s.Command("rules"))
	}
	return []modules.Press{{Button: nextMove}}, nil
}
