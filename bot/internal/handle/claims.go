package handle

import (
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/commands"
	"defusebot/modules"
)

var claimCommands = family{
	commands.Claim:      func(c *Call) error { return c.Round.Claims.Claim(c.Slot.Module, c.By) },
	commands.Unclaim:    func(c *Call) error { return c.Round.Claims.Unclaim(c.Slot.Module, c.By) },
	commands.Take:       func(c *Call) error { return c.Round.Claims.Take(c.Slot.Module, c.By) },
	commands.CancelTake: func(c *Call) error { return c.Round.Claims.CancelTake(c.Slot.Module, c.By) },
	commands.Mine:       func(c *Call) error { return c.Round.Claims.Mine(c.Slot.Module, c.By) },
	commands.ClaimAny:   claimAny,
	commands.FindClaim: func(c *Call) error {
		return c.claimFree(func(kind *modules.Kind) bool { return isNamed(kind, c.Text) })
	},
	commands.UnclaimAll: unclaimAll,
	commands.Assign: func(c *Call) error {
		player, ok := c.playerOrLogin(c.Text)
		if !ok {
			return chat.Refuse("that is no Twitch login. Try %s NAME", c.Slot.Command("assign"))
		}
		return c.Round.Claims.Assign(c.Slot.Module, player, c.By.Player)
	},
	commands.Claims:    listClaims,
	commands.Unclaimed: func(c *Call) error { return c.listModules("Unclaimed: ", nameOrSolved, event.Listed.Free) },
	commands.Player: func(c *Call) error {
		state := "not claimed"
		if m := c.Round.Listed(c.Slot); m.Solved {
			state = "solved"
		} else if m.Owner != nil {
			state = "claimed by " + m.Owner.PublicName()
		}
		return c.answer("", c.Slot.Title()+" is "+state)
	},
}

func claimAny(c *Call) error {
	words := strings.Fields(c.Text)
	has := func(keys ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(keys, word) })
	}
	sparesHard := c.By.Level == commands.Newcomer && !has("hard", "all", "mods")
	wanted := func(kind *modules.Kind) bool {
		inPool := has(string(kind.Pool)) || !has("vanilla", "mods")
		atLevel := has(string(kind.Difficulty())) || !has("easy", "medium", "hard")
		return inPool && atLevel && (kind.Difficulty() != modules.Hard || !sparesHard)
	}
	if sparesHard && c.free(wanted) == nil && c.free(func(kind *modules.Kind) bool { return kind.Difficulty() == modules.Hard }) != nil {
		return c.offerDesk(chat.Refuse("no quick module is free. For one of 15 to 60 minutes, type !claimany hard"))
	}
	err := c.claimFree(wanted)
	for more := err == nil && has("all"); more; {
		more = c.claimFree(wanted) == nil
	}
	return err
}

func (c *Call) offerDesk(refusal chat.Refusal) error {
	if c.Game.CheckDesks() != nil {
		return refusal
	}
	return refusal.Advise(commands.Solo, ". For a module of your own, type !solo easy")
}

func (c *Call) free(wanted func(*modules.Kind) bool) *bomb.Slot {
	return c.Round.QuickestFree(func(s *bomb.Slot) bool { return wanted(s.Kind) && !c.Round.Claims.Bars(s.Number, c.By.ID) })
}

// claimFree claims the quickest free module of a wanted kind.
func (c *Call) claimFree(wanted func(*modules.Kind) bool) error {
	free := c.free(wanted)
	if free == nil {
		return c.offerDesk(chat.Refuse("no module is free").Advise(commands.Claims, "; !claims shows who has which"))
	}
	return c.Round.Claims.Claim(free.Module, c.By)
}

func unclaimAll(c *Call) error {
	for _, s := range c.Round.Bomb.Slots {
		if c.Round.Claims.Asks(s.Number, c.By.ID) {
			// This cannot fail for whoever has asked.
			_ = c.Round.Claims.CancelTake(s.Module, c.By)
		}
		c.Round.Claims.Evict(s.Module, c.By.Player)
	}
	if len(c.Sink.Replies) == 0 {
		return chat.Refuse("you have no module").Advise(commands.ClaimAny, "; !claimany gives you one")
	}
	return nil
}

func listClaims(c *Call) error {
	wanted := func(m event.Listed) bool { return m.Owner != nil }
	if name, _ := c.arguments(); name != "" {
		owner, err := c.player(name)
		if err != nil {
			return err
		}
		wanted = func(m event.Listed) bool { return c.Round.Claims.Owns(m.Number, owner) }
	}
	return c.listModules("Claims: ", func(m event.Listed) string { return m.Owner.PublicName() }, wanted)
}
