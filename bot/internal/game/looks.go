package game

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// display is a module's text in chat, without its title.
func (g *Game) display(m *bay) (text, page string) {
	view := m.Module.View(&g.turn(m).Bomb)
	text = view.Face.Text()
	if m.Solved != nil {
		text += " | solved"
	} else if m.Waiting != nil {
		text += " | " + m.Waiting.String()
	}
	return text, view.Page
}

func (g *Game) show(m *bay, to viewer.Player) {
	text, page := g.display(m)
	g.answer(to, m, chat.Reply{Text: m.title() + ": " + text, Priority: chat.View, Page: page})
}

func (m *bay) isLook(text string) bool {
	word, _, _ := strings.Cut(text, " ")
	return slices.Contains(m.kind.Looks, word)
}

func (g *Game) view(r request) error { return g.look(r, strings.TrimSpace("view "+r.Text)) }

func (g *Game) look(r request, command string) error {
	m := r.bay
	var answer modules.Answer
	if looker, ok := m.Module.(modules.Looker); ok {
		seen := &g.turn(m).Bomb
		// On a bomb that is over, a module has as little ahead of it as a solved one.
		seen.Solved = seen.Solved || !g.Live()
		var err error
		if answer, err = looker.Look(seen, command); err != nil {
			return m.refuse(err)
		}
	}
	if answer.Changed {
		g.changedBay(m)
		m.schedule()
	}
	g.attend(m)
	if answer.Text == "" {
		g.show(m, r.from.Player)
		return nil
	}
	reply := chat.Reply{Text: m.title() + ": " + answer.Text, Priority: chat.View, Page: answer.Page}
	if answer.Page == "" {
		reply.Priority = chat.MustSend
	}
	g.answer(r.from.Player, m, reply)
	return nil
}

func (g *Game) help(r request) error {
	g.inform(r, r.bay.title()+" help: "+strings.ReplaceAll(r.bay.kind.Help, "!1 ", r.bay.command("")))
	return nil
}

func (g *Game) manual(r request) error {
	g.inform(r, r.bay.title()+" manual: "+r.bay.kind.ManualURL())
	return nil
}

func (g *Game) explain(r request) error {
	m := r.bay
	if m.Solved == nil && g.Live() {
		return fmt.Errorf("%s is explained once it is solved or the bomb is over", m.tag())
	}
	g.inform(r, m.title()+" explained: "+m.Module.Explain(&g.turn(m).Bomb).Summary)
	var mistakes []string
	for _, strike := range slices.Backward(m.Mistakes) {
		mistakes = append(mistakes, fmt.Sprintf("%s entered %s, expected %s", strike.By, strike.Entered, strike.Expected))
	}
	if mistakes != nil {
		g.inform(r, fit(m.title()+" strikes, latest first: ", mistakes, " | "))
	}
	return nil
}
