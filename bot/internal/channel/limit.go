package channel

import (
	"slices"
	"sync"
	"time"

	"defusebot/commands"
)

const limitSpan = 10 * time.Second

// limiter gives each viewer a number of commands in any limitSpan.
type limiter struct {
	// allowed is 0 for no limit.
	allowed int

	mu sync.Mutex
	// The maps rotate every limitSpan, so that viewers who have gone quiet are forgotten.
	current, previous map[string]history
	start, rotateAt   time.Time
}

// history is in times since the limiter's start.
type history struct {
	commands  []time.Duration
	warnAgain time.Duration
}

// admit says whether a command may go ahead and, if not, whether to say so: once
// in a span, or the refusals would spend the bot's own allowance.
func (l *limiter) admit(viewer string, at time.Time) (admitted, warn bool) {
	if l.allowed == 0 {
		return true, false
	}
	l.forget(at)
	l.mu.Lock()
	defer l.mu.Unlock()
	now := at.Sub(l.start)
	h, found := l.current[viewer]
	if !found {
		h = l.previous[viewer]
	}
	h.commands = slices.DeleteFunc(h.commands, func(t time.Duration) bool { return now-t >= limitSpan })
	admitted = len(h.commands) < l.allowed
	if admitted {
		h.commands = append(h.commands, now)
	} else if now >= h.warnAgain {
		warn, h.warnAgain = true, now+limitSpan
	}
	l.current[viewer] = h
	return admitted, warn
}

// forget rotates the maps if that is due. Any goroutine may call it.
func (l *limiter) forget(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.start.IsZero() {
		l.start = now
	}
	if !now.Before(l.rotateAt) {
		l.current, l.previous, l.rotateAt = map[string]history{}, l.current, now.Add(limitSpan)
	}
}

// A channel answers questionBurst questions at once, which is all that a backlog holds, and
// then one each questionGap, which is more than Twitch lets the bot send.
const questionBurst, questionGap = 200, 40 * time.Millisecond

// questionLimiter drops a crowd's surplus questions before their answers are made. A look at a module
// is not among them, since its owner must get an answer.
type questionLimiter struct {
	// public is false in the terminal, where every question is answered.
	public bool
	// paidUntil is when the questions so far would have been answered at one each questionGap.
	paidUntil time.Time
}

func (q *questionLimiter) admit(command commands.Name, now time.Time) bool {
	if spec := command.Spec(); !q.public || !spec.Asks || spec.Target >= commands.AnyModule {
		return true
	}
	ahead := max(q.paidUntil.Sub(now), 0)
	if ahead >= questionBurst*questionGap {
		return false
	}
	q.paidUntil = now.Add(ahead + questionGap)
	return true
}
