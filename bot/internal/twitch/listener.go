package twitch

import (
	"context"
	"fmt"
	"runtime/debug"

	"defusebot/bot/internal/chat"

	"github.com/rs/zerolog"
)

// guarded passes calls on until its context ends, after which the game may no
// longer be emptying its inbox. With no listener it passes on nothing.
type guarded struct {
	ctx      context.Context
	listener chat.Listener
	log      zerolog.Logger
}

// call keeps a panic in one channel from taking the others off the air.
func (g *guarded) call(tell func()) {
	if g.listener == nil || g.ctx.Err() != nil {
		return
	}
	defer func() {
		if fault := recover(); fault != nil {
			g.log.Error().Str("panic", fmt.Sprint(fault)).Str("stack", string(debug.Stack())).Msg("contained a fault in the bot")
		}
	}()
	tell()
}

func (g *guarded) heard(line chat.Line) { g.call(func() { g.listener.Heard(line) }) }

func (g *guarded) removed(removal chat.Removal) { g.call(func() { g.listener.Removed(removal) }) }

func (g *guarded) linked(link chat.Link) { g.call(func() { g.listener.Linked(link) }) }

func (g *guarded) confirmed() { g.call(func() { g.listener.Confirmed() }) }
