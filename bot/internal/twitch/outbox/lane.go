package outbox

import (
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
)

const (
	plainGap  = time.Second
	gapMargin = 100 * time.Millisecond
	// repeatMark is how chat clients make a repeat differ, unseen.
	repeatMark = " \u034f"
)

// Rules is what a channel allows the bot at present.
type Rules struct {
	// Open means that the bot is in the channel and may try to speak.
	Open bool
	// Privileged means moderator, VIP or broadcaster.
	Privileged bool
	// Slow is slow mode's gap.
	Slow time.Duration
}

// Lane is one channel's part of the outbox.
type Lane struct {
	outbox  *Outbox
	channel string
	rules   Rules
	backlog backlog

	// flying awaits its fate. landed went before it, and can still be refused late.
	flying, landed *Message
	// spoke is the latest that Twitch can have seen the last message.
	spoke, heldUntil time.Time
	// wanted is when it last had something to say.
	wanted time.Time
	// lastTexts are the texts of which Twitch may hold any to be the bot's last.
	lastTexts []string
	// serial numbers the visible marks, so that no two are alike.
	serial int
}

// Say queues replies. It returns how many kept ones had to give way, which takes
// a flood far beyond the allowance.
func (l *Lane) Say(replies []chat.Reply, summary string, now time.Time) (lost int) {
	defer l.lock()()
	for _, reply := range replies {
		if reply.Text == summary && reply.Priority == chat.Answer {
			// The bomb's status changes every second, and only the newest is of use.
			reply.Priority, reply.Page = chat.View, "status"
		}
		l.backlog.add(reply, now)
	}
	if summary != "" {
		l.backlog.summary = summary
	}
	return l.backlog.bound(now)
}

// SayIfIdle queues a text unless something else is waiting.
func (l *Lane) SayIfIdle(text string, now time.Time) {
	defer l.lock()()
	if l.backlog.expire(now, l.gap()); len(l.backlog.items) == 0 && l.flying == nil {
		l.backlog.add(chat.Reply{Text: text, Priority: chat.Answer}, now)
	}
}

// Unquote sheds the waiting replies that repeat what viewers typed, since a mod has
// deleted something. All of them can be asked for again.
func (l *Lane) Unquote() {
	defer l.lock()()
	l.backlog.remove(func(it *item) bool { return it.Quotes })
}

// SetRules changes what the channel allows.
func (l *Lane) SetRules(rules Rules) {
	defer l.lock()()
	l.rules = rules
}

// Overheard accounts for a message that chat shows from the bot's own account,
// which a streamer may be typing on too.
func (l *Lane) Overheard(text string, now time.Time) {
	defer l.lock()()
	if !slices.Contains(l.lastTexts, text) {
		l.outbox.window.Spend(now)
		l.spoke = now
	}
}

func (l *Lane) lock() (unlock func()) {
	l.outbox.mu.Lock()
	return l.outbox.mu.Unlock
}

func (l *Lane) gap() time.Duration {
	if l.rules.Privileged {
		return 0
	}
	return max(plainGap, l.rules.Slow) + gapMargin
}

func (l *Lane) ready(now time.Time) bool {
	if l.backlog.expire(now, l.gap()); !l.rules.Open || len(l.backlog.items) == 0 {
		return false
	}
	l.wanted = now
	return l.flying == nil
}

func (l *Lane) due() time.Time { return later(l.spoke.Add(l.gap()), l.heldUntil) }

// place orders the channels that could send: whoever has waited longest goes first.
func (l *Lane) place() time.Time {
	if slices.ContainsFunc(l.backlog.items, func(it *item) bool { return it.Urgent }) {
		return l.spoke.Add(-headStart)
	}
	return l.spoke
}

func (l *Lane) compose(now time.Time) *Message {
	if now.Sub(l.spoke) > span {
		l.lastTexts = nil
	}
	m := &Message{Channel: l.channel, lane: l, lastTexts: l.lastTexts}
	for mark := ""; ; {
		m.items = l.backlog.pack(chat.MaxMessage - utf8.RuneCountInString(mark))
		m.Text = join(m.items) + mark
		refused := slices.ContainsFunc(m.items, func(it *item) bool { return it.repeats > 0 })
		repeat := !l.rules.Privileged && slices.Contains(l.lastTexts, m.Text)
		if !repeat && (!refused || mark != "") {
			break
		}
		l.backlog.restore(m.items)
		if mark == "" && !refused {
			mark = repeatMark
		} else {
			l.serial++
			mark = " (repeat " + strconv.Itoa(l.serial) + ")"
		}
	}
	l.backlog.noteSaid(m.items, now)
	l.flying, l.spoke = m, now
	l.lastTexts = append(slices.Clone(l.lastTexts[max(0, len(l.lastTexts)-plainLimit):]), m.Text)
	return m
}
