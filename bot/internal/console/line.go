// Package console is chat in a terminal, typed by hand or read from a script.
package console

import (
	"regexp"
	"strings"

	"defusebot/bot/internal/chat"
)

const broadcaster = "streamer"

// author matches "alice:" or "@bob:". A command starts with "!", so a colon
// within one never passes for the end of a name.
var author = regexp.MustCompile(`^(@?)([\pL\pM\pN_.-]{1,25})\s*:`)

// ParseLine reads "alice: TEXT" as a viewer's line, "@bob: TEXT" as a mod's, and
// anything else as the broadcaster's.
func ParseLine(typed string) chat.Line {
	name, text, mod := broadcaster, strings.TrimSpace(typed), false
	if match := author.FindStringSubmatch(text); match != nil {
		name, text, mod = match[2], strings.TrimSpace(text[len(match[0]):]), match[1] != ""
	}
	login := strings.ToLower(name)
	return chat.Line{
		From: chat.Player{ID: login, Login: login, Display: name},
		Mod:  mod || login == broadcaster,
		Text: text,
	}
}
