// Package handle carries out chat's commands. Each has one function, which reads its arguments, calls
// the game and words the answer. A function that returns an error has changed nothing.
package handle

import (
	"errors"
	"maps"
	"regexp"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

// family has the functions of some related commands.
type family map[commands.Name]func(*Call) error

var handlers = func() family {
	all := family{}
	for _, f := range []family{bombCommands, moduleCommands, rulesCommands, claimCommands, queueCommands, noteCommands, voteCommands, practiceCommands, deskCommands, scoreCommands, modCommands, peopleCommands, channelCommands} {
		maps.Copy(all, f)
	}
	return all
}()

// Call is one command being carried out.
type Call struct {
	commands.Command
	By   viewer.Actor
	Game *game.Game
	Sink *render.Sink
	// Round and Slot are the command's target, as far as it has one.
	Round *round.Round
	Slot  *bomb.Slot
}

var errModsOnly = chat.Refuse("only a mod can do that")

// Do carries out a command. A form can bring a handler in the place of the command's own, which nil
// stands for. Do returns the refusal, which it has also put in the sink.
func (c *Call) Do(handler func(*Call) error) error {
	if handler == nil {
		handler = handlers[c.Name]
	}
	spec := c.Name.Spec()
	c.Round = c.Game.Round
	// "!hint" has no number. Outside a practice of one module, it is another bot's.
	if c.Number == 0 && spec.Target >= commands.AnyModule && spec.Group == commands.Practice.Spec().Group {
		if _, practising := liveMode[*round.Practice](c); !practising || len(c.Round.Bomb.Slots) > 1 {
			return nil
		}
		c.Number = 1
	}
	c.Desk = c.Desk && !c.Game.Practises(c.By.ID)
	run := c.run
	if c.Desk {
		run = c.runAtDesk
	}
	err := run(handler)
	if c.Sink.Shared() || c.Sink.Answered && !c.Desk {
		c.Game.Attended()
	}
	c.Sink.Changed = c.Sink.Changed || err == nil && !spec.Asks && !spec.Open
	c.Game.Settle()
	return err
}

func (c *Call) run(handler func(*Call) error) error {
	err := c.check(c.Name.Spec())
	if err == nil {
		err = handler(c)
	}
	return c.refuse(err)
}

// refuse passes an error on, and tells the author of it unless they have been told.
func (c *Call) refuse(err error) error {
	if err != nil && !c.Sink.Refused {
		c.voice().Refuse(err)
	}
	return err
}

// check is all that a command's row asks for.
func (c *Call) check(spec *commands.Spec) error {
	if spec.Level >= commands.Mod && c.By.Level < spec.Level && !spec.Open {
		return chat.Refuse("only %s can do that", map[commands.Level]string{commands.Mod: "a mod", commands.Broadcaster: "the broadcaster"}[spec.Level])
	}
	// Only the control room gets this far while the bot is off.
	if c.Game.Off && (spec.Target != 0 || spec.Level < commands.Mod) {
		return chat.Refuse("the bot is switched off")
	}
	if c.Problem != "" {
		return errors.New(c.Problem)
	}
	if err := c.find(spec.Target); err != nil {
		return err
	}
	if spec.Target != 0 {
		if err := c.Round.Mode.Admits(spec); err != nil {
			return err
		}
	}
	if !spec.Asks && !spec.Open {
		if err := c.Game.Admit(&c.By); err != nil {
			return err
		}
	}
	// One word after "view" may name a page.
	if c.Slot != nil && spec.Arguments == "" && c.Text != "" && (c.Name != commands.View || strings.Contains(c.Text, " ")) {
		if _, err := c.Slot.Presses(c.Text); !bomb.IsTypo(err) {
			return chat.Refuse("that also holds a move, so nothing was done. Type the move by itself, or after a ;")
		}
	}
	return nil
}

// admit is for an Open command, once it turns out to change the game.
func (c *Call) admit() error {
	c.Sink.Changed = true
	return c.Game.Admit(&c.By)
}

// find checks that the target is there, and fills in the Slot.
func (c *Call) find(target commands.Target) error {
	needsLive := target == commands.LiveBomb || target == commands.UnsolvedModule
	switch {
	case target != 0 && c.Round == nil, needsLive && !c.Round.Live():
		return c.noBomb()
	case target < commands.AnyModule:
		return nil
	case c.Number < 1 || c.Number > len(c.Round.Bomb.Slots):
		return chat.Refuse("this bomb has %s, from !1", chat.Count(len(c.Round.Bomb.Slots), "module")).Advise(commands.Modules, "; !modules lists them")
	}
	c.Slot = c.Round.Slot(c.Number)
	c.Round.Claims.Recognise(c.Number, c.By.Player)
	if target == commands.UnsolvedModule {
		return c.Slot.CheckUnsolved()
	}
	return nil
}

func (c *Call) noBomb() error {
	if c.Desk {
		return chat.Refuse("you have no module here just now").Advise(commands.Solo, ". !solo easy deals one")
	}
	return chat.Refusal{Text: append(chat.Say("no bomb is live"), c.Game.HowToStart()...)}
}

// voice speaks to the command's author, about its module.
func (c *Call) voice() render.Voice {
	var module event.Module
	if c.Slot != nil {
		module = c.Slot.Module
	}
	return render.Voice{Sink: c.Sink, Header: new(c.Round.Header(c.By.Player, module))}
}

// The methods below end a command that has worked.

func (c *Call) reply(reply chat.Reply) error {
	c.voice().Reply(reply)
	return nil
}

// answer is the same for whoever asks.
func (c *Call) answer(title, text string) error {
	return c.reply(chat.Reply{Title: title, Text: text, Priority: chat.Answer})
}

// tell starts with the author's name.
func (c *Call) tell(priority chat.Priority, text chat.Text) error {
	c.voice().Mention(priority, text)
	return nil
}

// announce says what the author did to the bomb, and how the bomb now stands.
func (c *Call) announce(what string) error {
	c.Game.Announce(event.Announced{Text: what + " by " + c.By.Name(), WithStatus: true})
	return nil
}

// arguments are the first word, without the "@" of a name, and the rest.
func (c *Call) arguments() (first, rest string) {
	first, rest, _ = strings.Cut(strings.TrimLeft(c.Text, "@ "), " ")
	return first, rest
}

// player finds one whom the channel has seen.
func (c *Call) player(name string) (viewer.Player, error) {
	player, seen := c.Game.FindPlayer(strings.TrimPrefix(name, "@"))
	if !seen {
		return player, chat.Refuse("nobody of that name has played here")
	}
	return player, nil
}

var login = regexp.MustCompile(`^\w{1,25}$`)

// playerOrLogin gives a player with no ID for a login that chat has not seen.
func (c *Call) playerOrLogin(name string) (viewer.Player, bool) {
	if player, err := c.player(name); err == nil {
		return player, true
	}
	name = strings.TrimPrefix(name, "@")
	return viewer.Player{Login: name}, login.MatchString(name)
}
