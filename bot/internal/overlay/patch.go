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

// sentState is what a channel's browsers have been sent. A patch is its difference from a newer scene.
type sentState struct {
	channel, build string
	log            zerolog.Logger

	revision uint64
	shown    state
	// pulled is when shown was true, and clockSet when its clock was.
	pulled   time.Time
	clockSet time.Time
	slots    []slot
	// carded is the module whose card is on show, or 0.
	carded int
}

// update takes in a scene that was pulled since sent.revision, and returns the
// event that tells a browser of it: nil if nothing that it shows has changed.
func (sent *sentState) update(sc scene.Scene, now time.Time) *event {
	old, next := sent.shown, stateOf(sc)
	newBomb := next.Bomb != nil && (old.Bomb == nil || old.Bomb.Number != next.Bomb.Number)
	if newBomb {
		sent.slots = make([]slot, next.Bomb.Slots)
	}
	if newBomb || next.Clock == nil || !predicted(*old.Clock, now.Sub(sent.clockSet), *next.Clock) {
		sent.clockSet = now
	} else {
		next.Clock = old.Clock
	}
	sent.revision, sent.shown, sent.pulled = sc.Revision, next, now

	patch := state{
		Link:      ifChanged(old.Link, next.Link),
		Hint:      ifChanged(old.Hint, next.Hint),
		Top:       ifChanged(old.Top, next.Top),
		Feed:      feedPatch(old.Feed, next.Feed),
		Bomb:      ifChanged(old.Bomb, next.Bomb),
		Queue:     ifChanged(old.Queue, next.Queue),
		Notes:     ifChanged(old.Notes, next.Notes),
		Vote:      ifChanged(old.Vote, next.Vote),
		Checklist: ifChanged(old.Checklist, next.Checklist),
		Card:      ifChanged(old.Card, next.Card),
		Party:     ifChanged(old.Party, next.Party),
		Readings:  ifChanged(old.Readings, next.Readings),
		Takes:     ifChanged(old.Takes, next.Takes),
		Teams:     ifChanged(old.Teams, next.Teams),
		Sounds:    append([]string(nil), sc.Sounds...),
	}
	if next.Clock != old.Clock {
		patch.Clock = next.Clock
	}
	if sc.Bomb != nil {
		patch.Modules = sent.updateSlots(sc.Bomb)
	}
	switch {
	case newBomb, next.Off != old.Off:
		return &event{snapshotEvent, sent.whole(now)}
	case reflect.ValueOf(patch).IsZero():
		return nil
	}
	return &event{patchEvent, patch}
}

// whole is everything that a browser needs to start from.
func (sent *sentState) whole(now time.Time) state {
	s := sent.shown
	s.Build, s.Channel = sent.build, sent.channel
	if s.Bomb != nil {
		s.Clock = s.Clock.after(now.Sub(sent.clockSet))
		s.Modules = convert(sent.slots, func(s slot) scene.Module { return s.shown })
		elapsed := now.Sub(sent.pulled).Milliseconds()
		if vote := *s.Vote; vote != nil && !vote.Stopped {
			later := *vote
			later.Millis = max(0, vote.Millis-elapsed)
			s.Vote = new(&later)
		}
		if s.Clock.Rate != 0 {
			s.Takes = convert(s.Takes, func(take scene.Take) scene.Take {
				take.Millis = max(0, take.Millis-elapsed)
				return take
			})
		}
	}
	return s
}

// predicted reports whether a browser's clock, running on from old, already shows next.
func predicted(old clock, elapsed time.Duration, next clock) bool {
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
func feedPatch(old, next []scene.FeedLine) []scene.FeedLine {
	if slices.Equal(old, next) {
		return nil
	}
	return convert(next, func(line scene.FeedLine) scene.FeedLine {
		if slices.Contains(old, line) {
			return scene.FeedLine{Serial: line.Serial}
		}
		return line
	})
}

// slot is one module as the game last gave it, and as it was last sent.
type slot struct {
	latest scene.Module
	stale  bool
	shown  scene.Module
}

// updateSlots returns the modules that now look different. Only those in a large
// place are drawn, and a picture is sent only if it is new, so that a flashing
// light's animation does not restart.
func (sent *sentState) updateSlots(b *scene.Bomb) []scene.Module {
	changed, carded := b.Modules, 0
	if b.Card != nil {
		carded = b.Card.Module
	}
	if len(changed) == 0 && carded == sent.carded {
		return nil
	}
	sent.carded = carded
	for _, m := range changed {
		sent.slots[m.Number-1].latest, sent.slots[m.Number-1].stale = m, true
	}
	large := chooseLarge(convert(sent.slots, func(s slot) scene.Module { return s.latest }), carded)
	if b.Party != nil {
		large = large[:1]
	}
	var patch []scene.Module
	for i := range sent.slots {
		slot := &sent.slots[i]
		isLarge := slices.Contains(large, slot.latest.Number)
		if !slot.stale && isLarge == slot.shown.Large {
			continue
		}
		old, next := slot.shown, sent.draw(slot.latest, isLarge)
		slot.shown, slot.stale = next, false
		if next != old {
			next.Picture = ifChanged(old.Picture, next.Picture)
			patch = append(patch, next)
		}
	}
	return patch
}

func (sent *sentState) draw(m scene.Module, large bool) (drawn scene.Module) {
	drawn = m
	drawn.Large, drawn.Attention, drawn.Face = large, 0, nil // Only what a browser sees may count as a change.
	// A fault in one picture must not end the process, and with it the game.
	defer func() {
		if fault := recover(); fault != nil {
			sent.log.Error().Str("module", m.Name).Msgf("the overlay cannot draw a module: %v", fault)
		}
	}()
	drawn.Text = m.Face.Text()
	if large {
		drawn.Picture = m.Face.Picture()
	}
	return drawn
}
