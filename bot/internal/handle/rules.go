package handle

import (
	"fmt"
	"strconv"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/render"
	"defusebot/commands"
	"defusebot/modules/catalog"
)

var rulesCommands = family{commands.Rules: moduleRules, commands.RulesOf: kindRules}

// moduleRules passes over words that name no step, as in "!4 how do I solve this".
func moduleRules(c *Call) error {
	step, _ := c.arguments()
	rules := c.Slot.Rules(step)
	if party := c.Round.Party(); party.Question() != nil && party.Module == c.Number && rules.Step == "" {
		return c.teach("", render.Pack(party.Text(), "Question, continued: ")...)
	}
	defer c.attend(false)
	c.Sink.Cards = append(c.Sink.Cards, render.Card{Module: c.Slot.Number, Step: rules.Step, ToOwner: c.Round.Claims.Owns(c.Slot.Number, c.By.Player)})
	messages := rules.Messages()
	if rules.Step != "" {
		messages[0] = rules.Step + " | " + messages[0]
	}
	for i, text := range messages {
		messages[i] = c.Slot.Address(text)
	}
	return c.teach(c.Slot.Title()+" rules", messages...)
}

// kindRules is silent on any other word, since many channels have a "!rules" of their own.
func kindRules(c *Call) error {
	if number, err := strconv.Atoi(strings.TrimLeft(c.Text, "#!")); err == nil {
		c.Number = number
		if c.find(commands.AnyModule) == nil {
			return moduleRules(c)
		}
	}
	kind, _ := catalog.FindVariant(c.Text)
	if kind == nil {
		return nil
	}
	text := chat.Say("%s", kind.Method)
	if !kind.Needy() {
		text = text.Advise(commands.Practice, " | Try it with !practice %s", kind.ID)
	}
	return c.teach(kind.Name+" rules", c.Sink.WithLink(c.Sink.Words(text), "/help#"+kind.ID))
}

// audience tells one desk's texts from another's, and from those of each of the channel's bombs.
func (c *Call) audience() string {
	if c.Desk {
		return c.By.ID
	}
	return fmt.Sprint(c.Game.Clock().Bomb)
}

// isFresh reports whether a text may be posted, since chat has not just read the same.
func (c *Call) isFresh(text string) bool {
	c.Sink.Answered = true
	return c.Game.Posted.Admit(c.audience()+text, &c.Game.Time)
}

// teach posts a long text behind the answers to moves.
func (c *Call) teach(title string, messages ...string) error {
	if c.isFresh(title + strings.Join(messages, "")) {
		c.voice().Teach(title, messages)
	}
	return nil
}

// answerOnce is answer for help.
func (c *Call) answerOnce(title, text string) error {
	if !c.isFresh(title + text) {
		return nil
	}
	return c.answer(title, text)
}
