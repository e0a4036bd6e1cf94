package bomb

import (
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
)

// Forget takes a player's name and ID out of the bomb.
func (b *Bomb) Forget(player viewer.Player) {
	names := record.NewNames(player)
	for i, penalty := range b.Penalties {
		if penalty.Player.ID == player.ID {
			names = names.And(penalty.Player.Name())
			b.Penalties[i].Player = viewer.Player{}
		}
	}
	for _, s := range b.Slots {
		s.turns++
		if s.LastMover != nil && s.LastMover.ID == player.ID {
			s.LastMover = nil
		}
		if s.Solved != nil {
			s.Solved.By = names.Replace(s.Solved.By)
		}
		for i := range s.Mistakes {
			s.Mistakes[i].Forget(names)
		}
	}
	if r := b.Result; r != nil {
		r.By, r.Text = names.Replace(r.By), names.ReplaceIn(r.Text)
		for i := range r.Top {
			r.Top[i].Name = names.Replace(r.Top[i].Name)
		}
	}
}
