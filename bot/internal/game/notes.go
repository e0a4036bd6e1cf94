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
	note := &g.notes[a.Number-1]
	write := note.Set
	if a.Append {
		write = note.Append
	}
	err := rails{g}.checkNote(*note, a, r.Actor)
	if err == nil {
		err = write(a.Text, r.Actor)
	}
	if err != nil {
		return err
	}
	return g.answer(r, &event.NoteChanged{Number: a.Number, Cleared: a.Text == ""})
}

// ShowNote shows a note.
type ShowNote struct {
	onLiveBomb
	question
	Number int
}

func (a ShowNote) apply(g *Game, r request) error {
	return g.answer(r, &event.NoteShown{Number: a.Number, Text: g.notes[a.Number-1].String()})
}
