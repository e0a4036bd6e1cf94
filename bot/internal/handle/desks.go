package handle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/desks"
	"defusebot/commands"
	"defusebot/modules/catalog"
)

var deskCommands = family{
	commands.Solo:    solo,
	commands.My:      func(c *Call) error { return c.look("view") },
	commands.MyStop:  func(c *Call) error { return c.Round.Mode.Stop(c.By) },
	commands.Records: listRecords,
	commands.ClearDesk: func(c *Call) error {
		player, found := c.Game.Desks.Owner(strings.TrimPrefix(c.Text, "@"))
		if !found {
			return chat.Refuse("nobody of that name has a desk")
		}
		c.Game.Desks.Clear(player.ID)
		return c.tell(chat.MustSend, chat.Say("%s's desk is cleared", player.Name()))
	},
}

// runAtDesk is run with the author's own round. With no desk, "!my cat is cute" is another bot's.
func (c *Call) runAtDesk(handler func(*Call) error) (err error) {
	c.Round = nil
	if err := c.Game.CheckDesks(); err != nil && c.Name != commands.Move {
		return c.refuse(err)
	} else if err != nil {
		return nil
	}
	if d := c.Game.Desks.Use(c.By.Player); d != nil {
		c.Round = d.Round
	} else if c.Name == commands.Move {
		return nil
	}
	c.Sink.AtDesk(c.By.Player, func() {
		if spec := c.Name.Spec(); spec.Turns || spec.Level >= commands.Mod {
			err = c.refuse(chat.Refuse("a desk is yours alone, and has no such command").Advise(commands.Moves, "; !my help lists the moves"))
		} else {
			err = c.run(handler)
		}
	})
	return err
}

// solo is silent on words that mean nothing here, since other bots use the command too.
func solo(c *Call) error {
	request, kind, known := commands.ParseOne(c.Text, catalog.Solo)
	switch {
	case c.Text == "":
		return chat.Refuse("for a module of your own, type !solo easy, or name a kind, as in !solo maze")
	case kind != nil && kind.Needy():
		return chat.Refuse("a needy module cannot be played alone. Try !solo easy")
	case !known:
		return nil
	}
	if err := cmp.Or(c.Game.CheckDesks(), c.admit()); err != nil {
		return err
	}
	return c.deal(request)
}

// deal puts a module on the author's desk. Their practice bomb, which stood in for the desk, ends.
func (c *Call) deal(request commands.RunRequest) (err error) {
	c.Sink.AtDesk(c.By.Player, func() { err = c.refuse(c.Game.Deal(c.By, request)) })
	if err == nil && c.Game.Practises(c.By.ID) {
		c.Round.EndByOrder(event.Abandoned, c.By)
	}
	return err
}

func listRecords(c *Call) error {
	const listed = 3
	all := &c.Game.Desks.Records
	var items []string
	if c.Text == "" {
		for _, r := range all.Best() {
			items = append(items, fmt.Sprintf("%s %s by %s", r.Name(), chat.Minutes(r.Time), r.Player.Name()))
		}
		return c.answerRecords("", items, "omega")
	}
	kind, variant := catalog.FindVariant(c.Text)
	if kind == nil || !slices.Contains(desks.Disciplines(), kind.ID) {
		return chat.Refuse("there are records for %s", strings.Join(desks.Disciplines(), ", "))
	}
	discipline := cmp.Or(variant, kind.ID)
	for i, r := range all.Of(discipline) {
		if i < listed || r.Player.ID == c.By.ID {
			items = append(items, fmt.Sprintf("%d. %s %s", i+1, r.Player.Name(), chat.Minutes(r.Time)))
		}
	}
	return c.answerRecords(desks.Record{Discipline: discipline}.Name()+" | ", items, discipline)
}

func (c *Call) answerRecords(heading string, items []string, example string) error {
	none := chat.Say("none yet").Advise(commands.Solo, ". Solve !solo %s with no strike to set one", example)
	return c.answer("Records", heading+cmp.Or(strings.Join(items, ", "), c.Sink.Words(none)))
}
