package game

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
	"defusebot/modules"
)

const noteLimit = 400

type notes [4]note

// note is kept in the pieces that were typed, so that a deleted one can go.
type note []piece

type piece struct {
	Text      string `json:"text"`
	UserID    string `json:"user_id"`
	MessageID string `json:"message_id,omitempty"`
}

func (n note) String() string {
	texts := make([]string, len(n))
	for i, p := range n {
		texts[i] = p.Text
	}
	return strings.Join(texts, " ")
}

func (g *Game) showOrSetNote(r request) error {
	if r.Text != "" {
		return g.writeNote(r, nil)
	}
	text := g.bomb.notes[r.Number-1].String()
	if text == "" {
		text = "(empty)"
	}
	g.answer(r.from.Player, nil, chat.Reply{Text: "Notes " + strconv.Itoa(r.Number) + ": " + text, Priority: chat.Answer, Quotes: true})
	return nil
}

func (g *Game) appendNote(r request) error { return g.writeNote(r, g.bomb.notes[r.Number-1]) }

// writeNote does not echo the text, which chat has just seen and a mod may yet delete.
func (g *Game) writeNote(r request, start note) error {
	// " || " parts packed replies, so a note that held it could pass for the bot's own words.
	text := r.Text
	for strings.Contains(text, "||") {
		text = strings.ReplaceAll(text, "||", "|")
	}
	written := append(slices.Clone(start), piece{Text: text, UserID: r.from.ID, MessageID: r.from.MessageID})
	whole := written.String()
	if length := utf8.RuneCountInString(whole); length > noteLimit {
		return fmt.Errorf("a note holds %d characters, and this would be %d; it is unchanged", noteLimit, length)
	}
	if modules.OffensiveNote(whole) {
		return errors.New("that note would hold a word that the bot does not repeat; it is unchanged")
	}
	g.setNote(r, written, "saved")
	return nil
}

func (g *Game) clearNote(r request) error {
	g.setNote(r, nil, "cleared")
	return nil
}

func (g *Game) setNote(r request, n note, done string) {
	g.bomb.notes[r.Number-1] = n
	g.changed(&g.bomb.notes)
	g.tell(r.from.Player, nil, chat.Answer, "notes "+strconv.Itoa(r.Number)+" "+done)
}

func (g *Game) eraseFromNotes(removal chat.Removal) {
	for i, n := range g.bomb.notes {
		kept := slices.DeleteFunc(n, func(p piece) bool { return removal.Covers(p.UserID, p.MessageID) })
		if len(kept) == len(n) {
			continue
		}
		// The pieces on either side of a gap may now spell something.
		if modules.OffensiveNote(kept.String()) {
			kept = nil
		}
		g.bomb.notes[i] = kept
		g.changed(&g.bomb.notes)
	}
}
