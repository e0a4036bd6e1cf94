package control

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"strconv"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/handle"
	"defusebot/commands"
	"defusebot/config"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

var playTab = tab{"/play", "Play", "play"}

func (c room) tabs() []tab {
	if c.Conversation == nil {
		return tabs
	}
	return append([]tab{playTab}, tabs...)
}

// playView is what the Play tab shows beside the bomb.
type playView struct {
	Messages []console.Message
	// Practices has what can follow "!practice".
	Practices []config.Choice
	// Fresh says that nothing has been typed or practised yet.
	Fresh bool
	// Unsolved is empty unless the bomb is live.
	Unsolved []playModule
	// Worksheet is nil unless a practice bomb is live.
	Worksheet *worksheet
}

// playModule is an unsolved module, with its rules.
type playModule struct {
	event.Module
	Display string
	Rules   template.HTML
}

func (c room) playView(v view, r *http.Request) playView {
	p, kinds := playView{Messages: c.Conversation.Messages()}, catalog.Kinds()
	// The quickest kinds come first.
	slices.SortStableFunc(kinds, func(a, b *modules.Kind) int { return cmp.Compare(effort(a), effort(b)) })
	p.Fresh = !slices.ContainsFunc(p.Messages, func(m console.Message) bool { return m.Typed != "" }) && (v.Bomb == nil || v.Bomb.Mode == "normal" && v.Bomb.Solved+v.Bomb.Strikes == 0 && v.Bomb.Number == 1)
	for _, kind := range kinds {
		if !kind.Needy() {
			p.Practices = append(p.Practices, config.Choice{Value: kind.ID, Label: kind.Name})
		}
		for _, variant := range kind.Variants {
			p.Practices = append(p.Practices, config.Choice{Value: variant, Label: kind.Name + ": " + variant})
		}
	}
	if !v.Live() {
		return p
	}
	chosen, _ := strconv.Atoi(r.FormValue("module"))
	var practised playModule
	for _, m := range v.Bomb.Modules {
		i := slices.IndexFunc(kinds, func(kind *modules.Kind) bool { return kind.Name == m.Name })
		if m.Solved || i < 0 {
			continue
		}
		module := playModule{event.Module{Number: m.Number, Kind: kinds[i]}, m.Face.Text(), c.Channels[0].Rules(m.Number, "")}
		p.Unsolved = append(p.Unsolved, module)
		if len(p.Unsolved) == 1 || m.Number == chosen {
			practised = module
		}
	}
	if sheet, ok := c.Channels[0].Sheet(practised.Number); ok {
		p.Worksheet = newWorksheet(practised, sheet, c.Channels[0])
	}
	return p
}

func effort(kind *modules.Kind) int {
	return slices.Index([]modules.Difficulty{modules.Easy, modules.Medium, modules.Hard, ""}, kind.Difficulty())
}

// say takes a line as the terminal does. A bot is silent on small talk, but here that is a slip.
func (c room) say(r *http.Request) (answer, error) {
	line := console.ParseLine(r.PostFormValue("line"))
	switch {
	case utf8.RuneCountInString(line.Text) > chat.MaxMessage:
		return answer{}, fmt.Errorf("a chat message holds %d characters", chat.MaxMessage)
	case len(commands.ParseChain(line.Text)) == 0 && !c.Conversation.MayAnswer([]byte(line.Text)):
		return answer{}, errors.New("that is no command. A move starts with its module's number, as in !1 view, and !help lists the rest")
	}
	c.Conversation.Heard(line)
	return answer{}, nil
}

// replaceBomb ends the live bomb, if there is one, and starts a mission or a practice.
func (c room) replaceBomb(r *http.Request) (answer, error) {
	start := commands.Command{Name: commands.Run, Text: r.PostFormValue("mission")}
	if r.PostForm.Has("kind") {
		start = commands.Command{Name: commands.Practice, Text: r.PostFormValue("kind")}
	}
	if r.PostForm.Has("bomb") {
		if _, err := c.endBomb(r); err != nil {
			return answer{}, err
		}
	}
	_, err := c.Channels[0].Submit(start, 0, nil)
	return answer{}, withoutAdvice(err)
}

// endBomb ends the live bomb in the way that suits its mode.
func (c room) endBomb(r *http.Request) (answer, error) {
	return c.submit(r, commands.Command{Name: commands.Explode}, func(call *handle.Call) error {
		return call.Round.Mode.Stop(call.By)
	})
}
