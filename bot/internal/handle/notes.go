package handle

import (
	"cmp"
	"fmt"

	"defusebot/bot/internal/chat"
	"defusebot/commands"
)

var noteCommands = family{
	commands.Notes: func(c *Call) error {
		if c.Text == "" {
			text := fmt.Sprintf("Notes %d: %s", c.Number, cmp.Or(c.Round.Notes[c.Number-1].String(), "(empty)"))
			return c.reply(chat.Reply{Text: text, Priority: chat.Answer, Quotes: true})
		}
		if err := c.admit(); err != nil {
			return err
		}
		return writeNote(c)
	},
	commands.NotesAppend: writeNote,
	commands.NotesClear:  writeNote,
}

// writeNote does not repeat the text, which chat has just seen and a mod may yet delete.
func writeNote(c *Call) error {
	// Chat can name no other note, but a form can.
	if c.Number < 1 || c.Number > len(c.Round.Notes) {
		return chat.Refuse("there is no such note")
	}
	note := &c.Round.Notes[c.Number-1]
	write, replaced := note.Set, *note
	if c.Name == commands.NotesAppend {
		write, replaced = note.Append, nil
	}
	if err := c.Round.Rails.CheckNote(c.Number, replaced, c.Text, c.By); err != nil {
		return err
	}
	if err := write(c.Text, c.By); err != nil {
		return err
	}
	if c.Text == "" {
		return c.tell(chat.Answer, chat.Say("notes %d cleared", c.Number))
	}
	return c.tell(chat.Answer, chat.Say("notes %d saved", c.Number))
}
