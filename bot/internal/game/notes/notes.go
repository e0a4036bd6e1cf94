// Package notes holds the texts that a bomb's players share.
package notes

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

const maxLength = 400

// Notes are one bomb's. Their JSON is a stored format.
type Notes [4]Note

// Note is stored in the pieces that were typed, so that a deleted message's can go.
type Note []piece

type piece struct {
	Text      string `json:"text"`
	UserID    string `json:"user_id"`
	MessageID string `json:"message_id,omitempty"`
}

func (n Note) String() string {
	texts := make([]string, len(n))
	for i, p := range n {
		texts[i] = p.Text
	}
	return strings.Join(texts, " ")
}

// Set replaces the note. An empty text clears it.
func (n *Note) Set(text string, by viewer.Actor) error {
	var fresh Note
	if text != "" {
		if err := fresh.Append(text, by); err != nil {
			return err
		}
	}
	*n = fresh
	return nil
}

// Append adds to the note.
func (n *Note) Append(text string, by viewer.Actor) error {
	// " || " parts packed replies, so a note that held it could pass for the bot's own words.
	for strings.Contains(text, "||") {
		text = strings.ReplaceAll(text, "||", "|")
	}
	longer := append(slices.Clone(*n), piece{Text: text, UserID: by.ID, MessageID: by.MessageID})
	whole := longer.String()
	if length := utf8.RuneCountInString(whole); length > maxLength {
		return chat.Refuse("a note holds %d characters, and this would be %d; it is unchanged", maxLength, length)
	}
	if modules.OffensiveNote(whole) {
		return chat.Refuse("that note would hold a word that the bot does not repeat; it is unchanged")
	}
	*n = longer
	return nil
}

// HasOthers reports whether anyone but this player wrote some of the note.
func (n Note) HasOthers(playerID string) bool {
	return slices.ContainsFunc(n, func(p piece) bool { return p.UserID != playerID })
}

// link matches what Twitch would make clickable, but not "3.545" or "e.g.".
var link = regexp.MustCompile(`(?i)://|[\pL\d]\.\pL{2}|\b(\d{1,3}\.){3}\d{1,3}\b`)

// HasLink reports whether a text for a note holds a link.
func HasLink(text string) bool { return link.MatchString(text) }

// Erase takes deleted messages out of the notes.
func (n *Notes) Erase(removal chat.Removal) {
	for i, note := range n {
		n[i] = slices.DeleteFunc(note, func(p piece) bool { return removal.Covers(p.UserID, p.MessageID) })
		// The pieces on either side of a gap may now spell something.
		if len(n[i]) < len(note) && modules.OffensiveNote(n[i].String()) {
			n[i] = nil
		}
	}
}
