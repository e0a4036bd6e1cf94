package handle

import (
	"fmt"
	"strconv"
	"strings"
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

// peopleCommands are what a mod does to viewers and to the channel's settings.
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
	commands.Set:      set,
	commands.Settings: listSettings,
}

func bench(c *Call) error {
	name, typed := c.arguments()
	player, isLogin := c.playerOrLogin(name)
	length, isTime := commands.ParseDuration(typed)
	if !isLogin || typed != "" && (!isTime || length == 0 || length > longestBench) {
		return chat.Refuse("that command reads !bench NAME for good, or !bench NAME 10m for up to 1000h")
	}
	text, until := chat.Say("%s is benched", nameOrLogin(player)), time.Duration(0)
	if typed != "" {
		text, until = text.Add(" for %s", chat.Minutes(length)), c.Game.Time.Deadline(length)
	}
	if err := c.Game.Bench.Add(player, until); err != nil {
		return err
	}
	c.voice().Mention(chat.MustSend, text.Advise(commands.Unbench, "; !unbench NAME undoes it"))
	c.Game.Evict(player)
	return nil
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

func set(c *Call) error {
	key, typed := c.arguments()
	key = strings.ReplaceAll(strings.TrimPrefix(key, "game."), "-", "_")
	value, err := c.Game.Settings.Set(key, strings.Trim(typed, `= "'`))
	if err != nil {
		return err
	}
	// Setting the wait is asking for automatic bombs, even after a "!stop".
	c.Game.Schedule.CalledOff = c.Game.Schedule.CalledOff && key != "next_bomb_after"
	return c.reply(chat.Reply{Text: "Setting changed by " + c.By.Name() + ": " + clipped(key, value), Priority: chat.MustSend})
}

func listSettings(c *Call) error {
	var items []string
	for _, setting := range c.Game.Settings.List() {
		item := clipped(setting.Key, setting.Value)
		if c.Game.Settings.Unfit[setting.Key] != nil {
			item += " (the value set in chat names a mission that is gone)"
		} else if c.Game.Settings.Overrides[setting.Key] != "" {
			item += " (set in chat)"
		}
		items = append(items, item)
	}
	return c.answer("", render.Fit("Settings: ", items, " | "))
}

// clipped shortens a setting, such as a long rotation, to leave room for others.
func clipped(key, value string) string { return fmt.Sprintf("%.120s", key+" = "+value) }
