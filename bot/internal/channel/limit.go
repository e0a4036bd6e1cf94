package channel

import (
	"cmp"
	"time"

	"defusebot/bot/internal/window"
)

const limitSpan = 10 * time.Second

// limiter gives each viewer a number of commands in any limitSpan.
type limiter struct {
	// allowed is 0 for no limit.
	allowed int
	// The maps rotate every limitSpan, so that viewers who have gone quiet are forgotten.
	current, previous map[string]*history
	rotateAt          time.Time
}

type history struct{ commands, warnings window.Window }

// admit says whether a command may go ahead and, if not, whether to say so: once
// in a span, or the refusals would spend the bot's own allowance.
func (l *limiter) admit(viewer string, now time.Time) (admitted, warn bool) {
	if l.allowed == 0 {
		return true, false
	}
	h := l.find(viewer, now)
	admitted = h.commands.Allow(now, l.allowed)
	return admitted, !admitted && h.warnings.Allow(now, 1)
}

func (l *limiter) find(viewer string, now time.Time) *history {
	if !now.Before(l.rotateAt) {
		l.current, l.previous, l.rotateAt = map[string]*history{}, l.current, now.Add(limitSpan)
	}
	if l.current[viewer] == nil {
		empty := window.Window{Span: limitSpan}
		l.current[viewer] = cmp.Or(l.previous[viewer], &history{empty, empty})
	}
	return l.current[viewer]
}
