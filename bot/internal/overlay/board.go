package overlay

import (
	"reflect"
	"slices"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/scene"
)

// clockSlack is how far the browser's clock may be off before it is set again.
const clockSlack = 50 * time.Millisecond

// board is what a channel's browsers have been sent, so that it can tell what
// a newer scene changes.
type board struct {
	channel, build string
	log            zerolog.Logger

	revision uint64
	shown    state
	clockSet time.Time
	bays     []bay
}

// update takes in a scene that was pulled since b.revision, and returns the
// event that tells a browser of it: nil if nothing that it shows has changed.
func (b *board) update(sc scene.Scene, now time.Time) *event {
	old, next := b.shown, stateOf(sc)
	newBomb := next.Bomb != nil && (old.Bomb == nil || old.Bomb.Number != next.Bomb.Number)
	if newBomb {
		b.bays = make([]bay, next.Bomb.Size)
	}
	if newBomb || next.Clock == nil || !foreseen(*old.Clock, now.Sub(b.clockSet), *next.Clock) {
		b.clockSet = now
	} else {
		next.Clock = old.Clock
	}
	b.revision, b.shown = sc.Revision, next

	patch := state{
		Link:   ifChanged(old.Link, next.Link),
		Hint:   ifChanged(old.Hint, next.Hint),
		Top:    ifChanged(old.Top, next.Top),
		Feed:   feedPatch(old.Feed, next.Feed),
		Bomb:   ifChanged(old.Bomb, next.Bomb),
		Queue:  ifChanged(old.Queue, next.Queue),
		Notes:  ifChanged(old.Notes, next.Notes),
		Sounds: append([]string(nil), sc.Sounds...),
	}
	if next.Clock != old.Clock {
		patch.Clock = next.Clock
	}
	if sc.Bomb != nil {
		patch.Modules = b.updateBays(sc.Bomb.Modules)
	}
	switch {
	case newBomb:
		return &event{snapshotEvent, b.whole(now)}
	case reflect.ValueOf(patch).IsZero():
		return nil
	}
	return &event{patchEvent, patch}
}

// whole is everything that a browser needs to start from.
func (b *board) whole(now time.Time) state {
	s := b.shown
	s.Build, s.Channel = b.build, b.channel
	if s.Bomb != nil {
		s.Clock = s.Clock.after(now.Sub(b.clockSet))
		s.Modules = convert(b.bays, func(bay bay) module { return bay.shown })
	}
	return s
}

// foreseen reports whether a browser that was sent old has reached next by itself.
func foreseen(old clock, elapsed time.Duration, next clock) bool {
	if next.Rate == 0 || old.Rate != next.Rate {
		return old == next
	}
	drift := time.Duration(old.after(elapsed).Millis-next.Millis) * time.Millisecond
	return drift.Abs() <= clockSlack
}

func ifChanged[Part any](old, next Part) (changed Part) {
	if reflect.DeepEqual(old, next) {
		return changed
	}
	return next
}

// feedPatch lists every line, so that a deleted one goes, but cuts a line that
// was sent before down to its serial.
func feedPatch(old, next []feedLine) []feedLine {
	if slices.Equal(old, next) {
		return nil
	}
	return convert(next, func(line feedLine) feedLine {
		if slices.Contains(old, line) {
			return feedLine{Serial: line.Serial}
		}
		return line
	})
}
