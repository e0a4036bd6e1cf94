// Package desks gives each viewer a module of their own, beside whatever the channel plays.
//
// A desk costs nothing while nothing happens there: it has no clock that ticks, and only the desk whose
// wake is next is looked at.
package desks

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/game/schedule"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/stored"
	"defusebot/bot/internal/viewer"
)

const (
	mostDesks = 200
	// A desk that is unused for yieldsAfter gives way when all are taken, and after clearedAfter in any case.
	yieldsAfter, clearedAfter = time.Hour, 7 * 24 * time.Hour
)

// Channel is what the desks stand in.
type Channel interface {
	Report(event.Event)
	// Pauses are the reasons for which every desk stands still.
	Pauses() event.Pause
	Calendar() time.Time
}

// Desks are one channel's.
type Desks struct {
	Records Records

	channel Channel
	clock   *schedule.Clock
	byOwner stored.Map[*Desk]
	// touched are those at which something has happened since the last Settle.
	touched []*Desk
	// next is the desk whose wake is first, or nil.
	next *Desk
	// sweepAt is the earliest that a desk can be a week old.
	sweepAt time.Time
}

// New returns a channel's desks, which keep time by its clock.
func New(channel Channel, clock *schedule.Clock) *Desks {
	return &Desks{channel: channel, clock: clock}
}

// Use wakes a viewer's desk for a command. It returns nil if they have none.
func (ds *Desks) Use(owner viewer.Player) *Desk {
	ds.sweep()
	d := ds.byOwner.Get(owner.ID)
	if d != nil {
		d.sync()
		d.Owner, d.Asleep, d.Used = owner, false, ds.channel.Calendar()
		ds.touched = append(ds.touched, d)
	}
	return d
}

// CheckRoom refuses a new module while a viewer's desk holds hard work, or while no desk is free.
func (ds *Desks) CheckRoom(ownerID string) error {
	ds.sweep()
	if d := ds.byOwner.Get(ownerID); d != nil {
		return CheckMayReplace(d.Round)
	}
	if ds.byOwner.Len() >= mostDesks && ds.channel.Calendar().Sub(ds.oldest().Used) <= yieldsAfter {
		return chat.Refuse("all %d desks are in use. Try again later", mostDesks)
	}
	return nil
}

// CheckMayReplace refuses to replace a viewer's own module while it is hard and unsolved.
func CheckMayReplace(own *round.Round) error {
	if kind := own.Slot(1).Kind; own.Live() && isHard(kind) {
		return chat.Refuse("your %s is unsolved. To give it up, first type !my stop", kind.Name)
	}
	return nil
}

func (ds *Desks) oldest() *Desk {
	return slices.MinFunc(ds.List(), func(a, b *Desk) int { return a.Used.Compare(b.Used) })
}

// Seat puts the round that build makes on a viewer's desk. It follows CheckRoom.
func (ds *Desks) Seat(owner viewer.Player, build func(round.Host) (*round.Round, error)) (d *Desk, err error) {
	now := ds.channel.Calendar()
	d = &Desk{Owner: owner, SyncedAt: ds.clock.Now, Dealt: now, Used: now, Parts: map[string]json.RawMessage{}, desks: ds}
	d.Round, err = build(d)
	if err != nil {
		return nil, err
	}
	if !ds.Clear(owner.ID) && ds.byOwner.Len() >= mostDesks {
		ds.Clear(ds.oldest().Owner.ID)
	}
	ds.byOwner.Set(owner.ID, d)
	ds.touched = append(ds.touched, d)
	return d, nil
}

// Clear takes a viewer's desk away, and reports whether they had one.
func (ds *Desks) Clear(ownerID string) bool {
	had := ds.byOwner.Has(ownerID)
	ds.byOwner.Delete(ownerID)
	ds.touched = slices.DeleteFunc(ds.touched, func(d *Desk) bool { return d.Owner.ID == ownerID })
	ds.findNext()
	return had
}

// Forget takes away a viewer's desk and records.
func (ds *Desks) Forget(player viewer.Player) {
	ds.Clear(player.ID)
	ds.Records.Forget(player.ID)
}

// Owner finds the viewer of that login among those who have a desk.
func (ds *Desks) Owner(login string) (_ viewer.Player, found bool) {
	for d := range ds.byOwner.Values() {
		if strings.EqualFold(d.Owner.Login, login) {
			return d.Owner, true
		}
	}
	return viewer.Player{}, false
}

// List has every desk, by its owner's login.
func (ds *Desks) List() []*Desk {
	return slices.SortedFunc(ds.byOwner.Values(), func(a, b *Desk) int { return strings.Compare(a.Owner.Login, b.Owner.Login) })
}

func (ds *Desks) sweep() {
	now := ds.channel.Calendar()
	if now.Before(ds.sweepAt) {
		return
	}
	ds.sweepAt = now.Add(clearedAfter)
	for _, d := range ds.List() {
		if due := d.Used.Add(clearedAfter); !due.After(now) {
			ds.Clear(d.Owner.ID)
		} else if due.Before(ds.sweepAt) {
			ds.sweepAt = due
		}
	}
}

// Awake reports whether time passes at any desk.
func (ds *Desks) Awake() bool { return ds.next != nil }

// Sleep makes every desk wait for its owner's next command.
func (ds *Desks) Sleep() {
	for d := range ds.byOwner.Values() {
		if d.dueAt != bomb.Never {
			d.sync()
			d.Asleep = true
			ds.touched = append(ds.touched, d)
		}
	}
	ds.Settle()
}

// NextWake says how long the desks can be left alone. Settle must follow the wake.
func (ds *Desks) NextWake() round.Wake {
	if ds.next == nil {
		return round.Wake{}
	}
	return round.Wake{In: max(ds.next.dueAt-ds.clock.Now, 0), Do: ds.wakeNext}
}

func (ds *Desks) wakeNext() {
	ds.next.wake()
	ds.touched = append(ds.touched, ds.next)
}

// Settle does what a command or a wake has made due.
func (ds *Desks) Settle() {
	if len(ds.touched) == 0 {
		return
	}
	for _, d := range ds.touched {
		d.Round.Settle()
		d.sync()
		d.plan()
		d.encode()
		ds.byOwner.Set(d.Owner.ID, d)
	}
	ds.touched = nil
	ds.findNext()
}

// findNext breaks a tie by the owner's ID, so that the order is the same after a restart.
func (ds *Desks) findNext() {
	ds.next = nil
	for d := range ds.byOwner.Values() {
		if d.dueAt == bomb.Never {
			continue
		}
		if ds.next == nil || d.dueAt < ds.next.dueAt || d.dueAt == ds.next.dueAt && d.Owner.ID < ds.next.Owner.ID {
			ds.next = d
		}
	}
}

// Pieces are what is stored of the desks. Each desk is one part.
func (ds *Desks) Pieces() []stored.Piece {
	return []stored.Piece{ds.byOwner.Under(record.LastingPrefix + "desk/"), ds.Records.Under(record.LastingPrefix + "record/")}
}

// Decode rebuilds the rounds, once the Pieces have been read.
func (ds *Desks) Decode() error {
	for d := range ds.byOwner.Values() {
		d.desks = ds
		if err := d.decode(); err != nil {
			return fmt.Errorf("the desk of %s: %w", d.Owner.Login, err)
		}
		d.sync()
		d.plan()
	}
	ds.findNext()
	ds.sweep()
	return nil
}
