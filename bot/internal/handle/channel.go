package handle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/render"
	"defusebot/commands"
	"defusebot/config"
)

// channelCommands run the channel as a whole.
var channelCommands = family{
	commands.Set:       set,
	commands.Settings:  listSettings,
	commands.NewSeason: newSeason,
	commands.Off: func(c *Call) error {
		c.Game.Off = true
		c.Sink.Replies = append(c.Sink.Replies, chat.Reply{Text: "The bot is switched off by " + c.By.Name() + ", until a mod types !bomb on", Priority: chat.MustSend, Urgent: true, Last: true})
		return nil
	},
	commands.On: func(c *Call) error {
		if !c.Game.Off {
			return chat.Refuse("the bot is already on")
		}
		c.Game.Off = false
		c.Game.LiftPause(event.RestartPause)
		defer c.Round.Party().Repeat()
		return c.announce("The bot is switched on")
	},
}

func newSeason(c *Call) error {
	if c.Text != "yes" {
		return c.tell(chat.Answer, chat.Say("this writes a backup, names the winners, and sets everyone's points to 0. To do that, type !bomb newseason yes"))
	}
	best, err := c.Game.World.Top()
	if err != nil {
		return err
	}
	if err := c.Game.World.Backup(); err != nil {
		return chat.Refuse("no backup could be written, so the season goes on. The bot's log says why")
	}
	if c.Round != nil {
		c.Round.Bomb.ForgiveAll()
	}
	c.Sink.Change.NewSeason = true
	const named = 5
	text := "A new season starts, with everyone on 0 points | the last one's winners: " + cmp.Or(places(best[:min(len(best), named)]), "none")
	return c.reply(chat.Reply{Text: text, Priority: chat.MustSend, Tone: chat.Good})
}

func set(c *Call) error {
	key, typed := c.arguments()
	key = strings.ReplaceAll(strings.TrimPrefix(strings.TrimPrefix(strings.TrimRight(key, ",:"), "game."), "chat."), "-", "_")
	typed = strings.Trim(typed, `= "'`)
	if changed, err := c.Game.Settings.With(key, typed); err == nil && c.locksOut(changed.Chat) && !c.locksOut(c.Game.Settings.Chat) {
		return chat.Refuse("chat could not undo that, so only the broadcaster can set it")
	}
	value, err := c.Game.Settings.Set(key, typed)
	if err != nil {
		return err
	}
	// Setting the wait starts it afresh, even after a "!stop".
	if key == "next_bomb_after" {
		c.Game.Schedule.NextAt, c.Game.Schedule.CalledOff = 0, false
	}
	return c.reply(chat.Reply{Text: "Setting changed by " + c.By.Name() + ": " + clipped(key, value), Priority: chat.MustSend})
}

// locksOut reports whether settings would keep a mod, or the broadcaster, from changing them again in chat.
// The broadcaster may choose such settings, since the control room can undo them.
func (c *Call) locksOut(settings config.Chat) bool {
	ignored := slices.Contains(settings.IgnoredUsers, c.By.Login) || slices.Contains(settings.IgnoredUsers, c.Sink.Channel)
	return c.By.Level < commands.Broadcaster && (ignored || !commands.Enabled(commands.Set, settings.Disabled))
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
	items[0] = "Settings: " + items[0]
	for _, text := range render.Pack(items, "Settings, continued: ") {
		c.voice().Reply(chat.Reply{Text: text, Priority: chat.Answer})
	}
	return nil
}

// clipped shortens a setting, such as a long rotation, to leave room for others.
func clipped(key, value string) string { return fmt.Sprintf("%.120s", key+" = "+value) }
