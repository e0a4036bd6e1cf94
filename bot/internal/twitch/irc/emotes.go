package irc

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"defusebot/commands"

	tmi "github.com/gempir/go-twitch-irc/v4"
)

// trailingEmotes returns the end of a message from the first emote that no word follows.
func trailingEmotes(m *tmi.PrivateMessage) string {
	var places []tmi.EmotePosition
	for _, emote := range m.Emotes {
		places = append(places, emote.Positions...)
	}
	slices.SortFunc(places, func(a, b tmi.EmotePosition) int { return b.Start - a.Start })
	text := []rune(m.Message)
	end := len(text)
	for _, place := range places {
		if 0 <= place.Start && place.Start <= place.End && place.End < end && !slices.ContainsFunc(text[place.End+1:end], inWord) {
			end = place.Start
		}
	}
	return string(text[end:])
}

func inWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Digit) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

var endsInModule = regexp.MustCompile(`[!！]\s*(\p{Nd}+|(?i:my))[^\pL\pN]*$`)

// withoutEmotes takes emotes off the end of a command, since LUL would pass for
// three moves in a maze. It leaves a note as typed, and a move that is nothing else.
func withoutEmotes(text string, m *tmi.PrivateMessage) (_ string, emoteMove bool) {
	if len(m.Emotes) == 0 {
		return text, false
	}
	bare, _ := strings.CutSuffix(text, trailingEmotes(m))
	switch command, _ := commands.Parse(text); {
	case bare == text, command.Name == commands.Notes, command.Name == commands.NotesAppend:
		return text, false
	case command.Name == commands.Vote && len(strings.Fields(command.Text)) == 1:
		// The Twitch Plays mod votes with the emotes VoteYea and VoteNay.
		return text, false
	case (command.Name == commands.Move || command.Name == commands.Enqueue) && endsInModule.MatchString(bare):
		return text, true
	}
	return strings.TrimSpace(bare), false
}
