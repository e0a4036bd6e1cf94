package handle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/render"
	"defusebot/commands"
	"defusebot/modules/catalog"
)

// modCommands are those with which a mod puts a bomb right.
var modCommands = family{
	commands.Reset: func(c *Call) error {
		c.Slot.Reset(c.By.Player)
		return nil
	},
	commands.Solve: func(c *Call) error {
		c.Round.Bomb.ForceSolve(c.Slot, c.By)
		return nil
	},
	commands.SolveBomb: solveBomb,
	commands.Pause: func(c *Call) error {
		if c.Round.Bomb.PausedByMod {
			return chat.Refuse("the bomb is already paused").Advise(commands.Resume, "; !bomb resume sets it going")
		}
		c.Round.Bomb.PausedByMod = true
		c.Game.Announce(event.Announced{Text: "Bomb paused by " + c.By.Name() + ", until a mod types !bomb resume", WithStatus: true})
		return nil
	},
	commands.Resume: resume,
	commands.Explode: func(c *Call) error {
		c.Round.EndByOrder(event.Exploded, c.By)
		return nil
	},
	commands.Revive:         revive,
	commands.AddTime:        func(c *Call) error { return c.setClock(c.Round.Status().Clock, 1, chat.Minutes(c.time())+" added") },
	commands.RemoveTime:     func(c *Call) error { return c.setClock(c.Round.Status().Clock, -1, "Time removed") },
	commands.SetTime:        func(c *Call) error { return c.setClock(0, 1, "Clock set") },
	commands.AddStrike:      addStrikes,
	commands.RemoveStrike:   removeStrikes,
	commands.SetStrikeLimit: setStrikeLimit,
	commands.Stop:           stop,
	commands.Strikes:        listStrikes,
}

// solveBomb solves the bosses first, or they would post a stage for each other solve.
func solveBomb(c *Call) error {
	for _, bosses := range []bool{true, false} {
		for _, s := range c.Round.Bomb.Slots {
			if s.Solved == nil && s.Kind.Boss() == bosses && !s.Needy() {
				c.Round.Bomb.ForceSolve(s, c.By)
			}
		}
	}
	return nil
}

// resume lifts the pause after a restart for anyone, and a mod's or a fault's for a mod.
func resume(c *Call) error {
	if c.Round.Running() {
		return chat.Refuse("the bomb is not paused")
	}
	c.Game.LiftPause(event.RestartPause)
	if c.By.IsMod() {
		c.Game.LiftPause(event.FaultPause)
		c.Round.Bomb.PausedByMod = false
	}
	if !c.Round.Running() {
		return chat.Refuse("the bomb stays paused: %s", c.Round.Pauses().Why())
	}
	defer c.Round.Party().Repeat()
	return c.announce("Bomb resumed")
}

func revive(c *Call) error {
	if c.Round.Live() || c.Round.Bomb.Result.Outcome != event.Exploded {
		return chat.Refuse("only a bomb that has exploded can be revived, until the next one starts")
	}
	c.Round.Bomb.Revive()
	c.Game.Schedule.Clear()
	c.Sink.Change.Revived = true
	text := "Bomb revived by " + c.By.Name() + ". It earns no more points, and waits for a mod's !bomb resume"
	c.Game.Announce(event.Announced{Text: text, Tone: chat.Good, WithStatus: true})
	return nil
}

// time is 0 for a text that is none.
func (c *Call) time() time.Duration {
	if typed, ok := commands.ParseDuration(c.Text); ok {
		return typed
	}
	return 0
}

// setClock makes the clock read a base, plus or minus the typed time.
func (c *Call) setClock(base, sign time.Duration, done string) error {
	reading := base + sign*c.time()
	switch {
	case c.time() < time.Second || c.time() > catalog.MaxTime:
		return commands.ErrBadTime
	case reading > catalog.MaxTime:
		return chat.Refuse("the clock holds at most %s", chat.Minutes(catalog.MaxTime))
	case reading < time.Second && !c.Round.Status().CountsUp:
		return chat.Refuse("the clock reads only %s; take less", chat.Minutes(base)).Advise(commands.Explode, ", or end the bomb with !bomb explode")
	}
	if err := c.Round.Mode.SetTimer(reading); err != nil {
		return err
	}
	return c.announce(done)
}

// count is the typed number of strikes, or 1 for none.
func (c *Call) count() (int, error) {
	count, err := strconv.Atoi(cmp.Or(c.Text, "1"))
	if err != nil || count < 1 || count > catalog.MaxStrikes {
		return 0, chat.Refuse("that needs a number from 1 to %d", catalog.MaxStrikes)
	}
	return count, nil
}

func addStrikes(c *Call) error {
	count, err := c.count()
	if err != nil {
		return err
	}
	for range count {
		c.Round.Bomb.AddStrike()
	}
	return c.announce("Strike added")
}

func removeStrikes(c *Call) error {
	b := c.Round.Bomb
	count, err := c.count()
	if err != nil {
		return err
	}
	if len(b.Penalties) == 0 {
		return chat.Refuse("there is no strike to remove")
	}
	for range min(count, len(b.Penalties)) {
		b.RemoveStrike(c.By.Player)
	}
	if !c.Round.Live() {
		c.Round.Emit(c.By.Player, event.Module{}, &event.BombEnded{Report: b.Report(), Revised: true})
	}
	return nil
}

func listStrikes(c *Call) error {
	var items []string
	for _, penalty := range c.Round.Bomb.Penalties {
		item := "added by a mod, or missed in a party"
		if penalty.Module != 0 {
			item = cmp.Or(penalty.Player.Name(), "nobody") + " on " + c.Round.Slot(penalty.Module).Title()
		}
		if penalty.Uncounted {
			item += " (not counted)"
		}
		items = append(items, item)
	}
	if items == nil {
		return c.answer("Strikes", "none")
	}
	slices.Reverse(items)
	return c.answer("", render.Fit("Strikes, latest first: ", items, " | "))
}

func setStrikeLimit(c *Call) error {
	b := c.Round.Bomb
	count, err := c.count()
	switch {
	case err != nil:
		return err
	case b.StrikeLimit == 0:
		return chat.Refuse("a %s bomb has no strike limit", b.Mode)
	case count <= b.Strikes:
		return chat.Refuse("the bomb has %s, so the limit must be higher", chat.Count(b.Strikes, "strike")).Advise(commands.RemoveStrike, "; !bomb remove strike takes one back")
	}
	b.StrikeLimit = count
	return c.announce("Strike limit set")
}

// stop drops every waiting and queued move or, between bombs, calls off the next.
func stop(c *Call) error {
	if c.Round.Live() {
		why := chat.Say("stopped by %s", c.By.Name())
		waiting := c.Round.Bomb.DropWaitingOf("", why)
		queued := c.Round.Queue.Drop(c.Round, why, queue.Pick{}.Has)
		c.voice().Announce(chat.Reply{Text: fmt.Sprintf("Stopped by %s: %s and %s dropped", c.By.Name(), chat.Count(waiting, "waiting move"), chat.Count(queued, "queued move"))})
		return nil
	}
	if c.Game.Schedule.NextAt == 0 {
		return c.noBomb()
	}
	c.Game.Schedule.NextAt, c.Game.Schedule.CalledOff = 0, true
	return c.reply(chat.Reply{Text: "The next bomb is called off" + c.Sink.Words(c.Game.HowToStart()), Priority: chat.MustSend})
}
