package twitch

import (
	"context"

	"defusebot/bot/internal/chat"
)

// untilDone passes calls on until its context ends, after which the game may no
// longer be emptying its inbox. The zero value passes on nothing.
type untilDone struct {
	ctx      context.Context
	listener chat.Listener
}

func (u untilDone) listening() bool { return u.listener != nil && u.ctx.Err() == nil }

func (u untilDone) heard(line chat.Line) {
	if u.listening() {
		u.listener.Heard(line)
	}
}

func (u untilDone) removed(removal chat.Removal) {
	if u.listening() {
		u.listener.Removed(removal)
	}
}

func (u untilDone) linked(link chat.Link) {
	if u.listening() {
		u.listener.Linked(link)
	}
}

func (u untilDone) confirmed() {
	if u.listening() {
		u.listener.Confirmed()
	}
}
