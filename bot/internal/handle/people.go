package handle

import (
	"strconv"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

const (
	longestBench = 1000 * time.Hour
	largestBonus = 1_000_000
)

// peopleCommands are what a mod does to viewers.
var peopleCommands = family{
	commands.Bench: bench,
	commands.Unbench: func(c *Call) error {
		player, _ := c.playerOrLogin(c.Text)
		if !c.Game.Bench.Remove(player) {
			return chat.Refuse("nobody of that name is benched")
		}
		return c.tell(chat.MustSend, chat.Say("%s can play again", nameOrLogin(player)))
	},
	commands.BonusScore: addPoints,
	commands.ResetUser: func(c *Call) error {
		player, err := c.player(c.Text)
		if err != nil {
			return err
		}
		if err := c.Game.ResetScore(player); err != nil {
			return err
		}
		return c.tell(chat.MustSend, chat.Say("%s's score is back at 0", player.Name()))
	},
	commands.ForgetMe: forgetMe,
	commands.Forget: func(c *Call) error {
		player, err := c.player(c.Text)
		if err != nil {
			return err
		}
		return c.forget(player, "that viewer is")
	},
}

func bench(c *Call) error {
	name, typed := c.arguments()
	if name == "" {
		return listBench(c)
	}
	player, isLogin := c.playerOrLogin(name)
	length, isTime := commands.ParseDuration(typed)
	if !isLogin || typed != "" && (!isTime || length == 0 || length > longestBench) {
		return chat.Refuse("that needs a Twitch login, and after it nothing or a time of up to 1000h").Advise(commands.Bench, ", as in !bench NAME 10m")
	}
	text, ends := chat.Say("%s is benched", nameOrLogin(player)), time.Time{}
	if typed != "" {
		text, ends = text.Add(" for %s", chat.Minutes(length)), c.Game.Calendar.Add(length)
	}
	if player.ID == "" {
		text = text.Add(", but has not played here, so check its spelling")
	}
	if err := c.Game.Bench.Add(player, ends); err != nil {
		return err
	}
	c.voice().Mention(chat.MustSend, text.Advise(commands.Unbench, "; !unbench NAME undoes it"))
	c.Game.Evict(player)
	return nil
}

func listBench(c *Call) error {
	var items []string
	for _, entry := range c.Game.Bench.Active(c.Game.Calendar) {
		length := "good"
		if !entry.Ends.IsZero() {
			length = chat.Wait(entry.Ends.Sub(c.Game.Calendar))
		}
		items = append(items, entry.Player.Name()+" for "+length)
	}
	if items == nil {
		return c.answer("Benched", "nobody")
	}
	return c.answer("", render.Fit("Benched: ", items, ", "))
}

// nameOrLogin does not repeat a login that chat has not seen.
func nameOrLogin(player viewer.Player) string {
	if player.ID == "" {
		return "that login"
	}
	return player.Name()
}

func addPoints(c *Call) error {
	name, typed := c.arguments()
	points, err := strconv.Atoi(typed)
	if err != nil || points == 0 || points < -largestBonus || points > largestBonus {
		return chat.Refuse("that command reads !bonusscore NAME 5, or !bonusscore NAME -5")
	}
	player, err := c.player(name)
	if err != nil {
		return err
	}
	c.Game.Credit(record.Credit{Player: player, Points: points})
	return c.tell(chat.MustSend, chat.Say("%s gets %+d points", player.Name(), points))
}

func forgetMe(c *Call) error {
	if c.Text != "yes" {
		return c.tell(chat.Answer, chat.Say("this deletes your name, score, records and desk from this channel, for good. To do that, type !forgetme yes"))
	}
	// Each one reads all of the channel's bombs.
	if !c.Game.Posted.Admit("forget "+c.By.ID, &c.Game.Time) {
		return chat.Refuse("you have only just asked. Try again in 30 s")
	}
	c.Sink.Changed = true
	return c.forget(c.By.Player, "you are")
}

func (c *Call) forget(player viewer.Player, subject string) error {
	when := "now"
	if waits := c.Game.Forget(player); waits {
		when = "once this bomb is over"
	}
	return c.tell(chat.MustSend, chat.Say("%s forgotten %s. Backups still have the old data, until they age out", subject, when))
}
