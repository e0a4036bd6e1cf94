package channel

import "time"

const limitSpan = 10 * time.Second

// limiter gives each viewer a number of commands in any limitSpan.
type limiter struct {
	// allowed is 0 for no limit.
	allowed int
	// A viewer who is silent for a whole generation is forgotten with it.
	current, previous map[string]*allowance
	renewAt           time.Time
}

type allowance struct {
	// spent has the times of the last commands, oldest first.
	spent  []time.Time
	warned time.Time
}

// admit says whether a command may go ahead and, if not, whether to say so: once
// in a span, or the refusals would spend the bot's own allowance.
func (l *limiter) admit(viewer string, now time.Time) (admitted, warn bool) {
	if l.allowed == 0 {
		return true, false
	}
	a := l.find(viewer, now)
	for len(a.spent) > 0 && now.Sub(a.spent[0]) >= limitSpan {
		a.spent = a.spent[1:]
	}
	if len(a.spent) < l.allowed {
		a.spent = append(a.spent, now)
		return true, false
	}
	if warn = now.Sub(a.warned) >= limitSpan; warn {
		a.warned = now
	}
	return false, warn
}

func (l *limiter) find(viewer string, now time.Time) *allowance {
	if !now.Before(l.renewAt) {
		l.current, l.previous, l.renewAt = map[string]*allowance{}, l.current, now.Add(limitSpan)
	}
	a := l.current[viewer]
	if a == nil {
		if a = l.previous[viewer]; a == nil {
			a = &allowance{}
		}
		l.current[viewer] = a
	}
	return a
}
