package handle

import (
	"slices"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/render"
	"defusebot/commands"
)

var queueCommands = family{
	commands.Enqueue: func(c *Call) error {
		if err := c.Round.Enqueue(c.Slot, queue.Move{Label: c.Label, Text: c.Text, Author: c.By}); err != nil {
			return err
		}
		return c.tell(chat.Answer, chat.Say("your move on %s is queued, in place %d", c.Slot.Tag(), len(c.Round.Queue)).Advise(commands.Call, "; !call runs the oldest"))
	},
	commands.Call:    call,
	commands.CallAll: call,
	commands.CallNow: call,
	commands.Unqueue: unqueue,
	commands.Queue:   listQueue,
}

// call runs the oldest picked move or, for all of them, each up to a strike.
func call(c *Call) error {
	pick, all := c.Round.Queue.Resolve(queue.Pick{Label: c.Label, Module: c.Number})
	now := c.Name == commands.CallNow
	all = c.Name == commands.CallAll || all && !now
	picked := pick.Has
	if !all && pick == (queue.Pick{}) {
		picked = c.Round.Queue.UnnamedFirst()
	}
	err := c.Round.Call(picked, c.By, now)
	for err == nil && all && c.Round.Live() && slices.ContainsFunc(c.Round.Queue, picked) {
		if c.Sink.Struck {
			return c.tell(chat.Answer, chat.Say("the strike stopped the call, with %s still queued", chat.Count(len(c.Round.Queue), "move")))
		}
		err = c.Round.Call(picked, c.By, now)
	}
	return err
}

// unqueue drops the author's picked moves. A mod who picks some, or names a player, drops anyone's.
func unqueue(c *Call) (err error) {
	pick, all := c.Round.Queue.Resolve(queue.Pick{Label: c.Label, Module: c.Number})
	author, anyones := c.By.Player, c.By.IsMod() && (all || pick != queue.Pick{})
	if c.Text != "" {
		author, err = c.player(c.Text)
		if err != nil {
			return err
		}
	}
	if author.ID != c.By.ID && !c.By.IsMod() {
		return errModsOnly
	}
	unwanted := func(m queue.Move) bool { return pick.Has(m) && (anyones || m.Author.ID == author.ID) }
	switch dropped := c.Round.Queue.Drop(c.Round, chat.Say("unqueued by %s", c.By.Name()), unwanted); {
	case dropped > 0:
		return nil
	case all || c.Text != "":
		return queue.ErrNotQueued
	}
	return chat.Refuse("you have no such move queued")
}

func listQueue(c *Call) error {
	var items []string
	for _, m := range c.Round.Queue {
		m = m.Shown()
		item := m.Command() + " (" + m.Author.Name() + ")"
		if m.Label != "" {
			item = m.Label + ": " + item
		}
		items = append(items, item)
	}
	if items == nil {
		items = []string{"empty"}
	}
	return c.reply(chat.Reply{Text: render.Fit("Queue: ", items, ", "), Priority: chat.Answer, Quotes: true})
}
