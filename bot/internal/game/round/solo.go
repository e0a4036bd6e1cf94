package round

import (
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

// solo is the mode of one module on a desk, under the real rules.
type solo struct{ plain }

// Stop is for the desk's owner, since nobody else can reach the desk.
func (s solo) Stop(by viewer.Actor) error {
	s.round.EndByOrder(event.Abandoned, by)
	return nil
}

func (s solo) begin() chat.Text {
	m := s.round.Slot(1).Module
	intro := append(chat.Say("To move, type %s", m.Address(m.Kind.Example)), m.OfferRules()...)
	if m.Kind.Boss() {
		intro = intro.Add(" | %s brings each stage", m.Command("next"))
	}
	return intro.Advise(commands.MyStop, " | !my stop gives it up")
}
