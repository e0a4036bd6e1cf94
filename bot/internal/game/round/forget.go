package round

import (
	"slices"
	"strings"

	"defusebot/bot/internal/game/guard"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/viewer"
)

// FindGuest looks a login up among those who have answered in a party.
func (r *Round) FindGuest(login string) (viewer.Player, bool) {
	if p, is := r.Mode.(*Party); is {
		for guest := range p.Guests.Values() {
			if strings.EqualFold(guest.Player.Login, login) {
				return guest.Player, true
			}
		}
	}
	return viewer.Player{}, false
}

// Forget takes a player's name and ID out of every part of the round.
func (r *Round) Forget(player viewer.Player) {
	r.Evict(player)
	r.Mode.forget(player.ID)
	r.Bomb.Forget(player)
	r.Claims.ForgetPlayer(player)
	r.Scores.Delete(player.ID)
	r.Rails.forget(player.ID)
	for i, note := range r.Notes {
		if strings.Contains(strings.ToLower(note.String()), player.Login) {
			r.Notes[i] = nil
		}
	}
	r.Queue = slices.DeleteFunc(r.Queue, func(m queue.Move) bool { return m.Label == player.Login })
}

func (r *Rails) forget(playerID string) {
	if r.Start.By == playerID {
		r.Start.By, r.Start.Learner = "", nil
	}
	r.shares.Delete(playerID)
	r.recent = guard.RecentMoves{}
	r.Work.Advised = slices.DeleteFunc(r.Work.Advised, func(id string) bool { return id == playerID })
	for module := range r.Work.ByModule {
		r.Work.ChangeHands(module, r.claims.OwnerID(module))
	}
}
