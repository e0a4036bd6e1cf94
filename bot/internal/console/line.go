// Package console is chat in a terminal, typed by hand or read from a script.
package console

import (
	"regexp"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
)

const broadcaster = "streamer"

// author matches "alice:" or "@bob:". A command starts with "!", so a colon
// within one never passes for the end of a name.
var author = regexp.MustCompile(`^(@?)([\pL\pM\pN_.-]{1,25})\s*:`)

// ParseLine reads "alice: TEXT" as a viewer's line, "@bob: TEXT" as a mod's, and
// anything else as the broadcaster's.
func ParseLine(typed string) chat.Line {
	name, text, level := broadcaster, strings.TrimSpace(typed), viewer.Newcomer
	if match := author.FindStringSubmatch(text); match != nil {
		name, text = match[2], strings.TrimSpace(text[len(match[0]):])
		if match[1] != "" {
			level = viewer.Mod
		}
	}
	login := strings.ToLower(name)
	if login == broadcaster {
		level = viewer.Broadcaster
	}
	return chat.Line{From: viewer.Player{ID: login, Login: login, Display: name}, Level: level, Text: text}
}
