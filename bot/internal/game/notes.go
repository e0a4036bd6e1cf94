package game

import "defusebot/bot/internal/event"

// WriteNote replaces a note, numbered from 1, or adds to it. With no text it clears it.
type WriteNote struct {
	onLiveBomb
	Number int
	Text   string
	Append bool
}

func (a WriteNote) apply(g *Game, r request) error {
	write := g.notes[a.Number-1].Set
	if a.Append {
		write = g.notes[a.Number-1].Append
	}
	if err := write(a.Text, r.Actor); err != nil {
		return err
	}
	return g.answer(r, &event.NoteChanged{Number: a.Number, Cleared: a.Text == ""})
}

// ShowNote shows a note.
type ShowNote struct {
	onLiveBomb
	Number int
}

func (a ShowNote) apply(g *Game, r request) error {
	return g.answer(r, &event.NoteShown{Number: a.Number, Text: g.notes[a.Number-1].String()})
}
