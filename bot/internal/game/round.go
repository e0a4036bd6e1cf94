package game

import (
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/claims"
	"defusebot/bot/internal/game/guard"
	"defusebot/bot/internal/game/lesson"
	"defusebot/bot/internal/game/notes"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/game/score"
	"defusebot/bot/internal/game/teams"
	"defusebot/bot/internal/viewer"
)

// round is the live or latest bomb, with all that lasts as long as it does.
type round struct {
	// number counts the channel's bombs from 1.
	number  int64
	bomb    *bomb.Bomb
	start   start
	claims  *claims.Claims
	queue   queue.Queue
	notes   notes.Notes
	scores  score.Totals
	shares  guard.Shares
	work    guard.Work
	teams   teams.Teams
	lessons map[int]*lesson.Progress

	// The rest is not stored.
	recent guard.RecentMoves
	// solves has how many each player had when the bomb started, once it has been asked.
	solves map[string]int
	// saved has each slot's version as Changes last saw it.
	saved map[int]bomb.Version
}

func newRound(h host, number int64, b *bomb.Bomb) *round {
	return &round{
		number: number, bomb: b, claims: claims.New(h),
		lessons: map[int]*lesson.Progress{}, solves: map[string]int{}, saved: map[int]bomb.Version{},
	}
}

func (r *round) slot(number int) *bomb.Slot { return r.bomb.Slots[number-1] }

// changedHands ends the waiting press of anyone but the module's new owner.
func (r *round) changedHands(m event.Module) {
	s := r.slot(m.Number)
	if w := s.Waiting; w != nil && !r.claims.Owns(m.Number, w.Author.Player) && !m.Needy() {
		s.DropWaiting(event.Drop{Reason: event.ChangedHands})
	}
}

// workOn records a claim, a look or a move.
func (r *round) workOn(player viewer.Player, s *bomb.Slot) {
	if r.bomb.Result != nil || s.Solved != nil {
		return
	}
	r.start.Shared = r.start.Shared || player.ID != r.start.By
	r.work.Add(s.Number, player.ID, r.bomb.Now)
	r.claims.Answer(s.Module, player)
	if w := s.Waiting; w != nil && w.Author.Yields && w.Author.ID != player.ID {
		s.DropWaiting(event.Drop{Reason: event.OthersAtWork})
	}
}
