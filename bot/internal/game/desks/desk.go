package desks

import (
	"encoding/json"
	"fmt"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// untimedIdle puts a desk with no countdown to sleep, so that a quiet channel's clock can stop.
const untimedIdle = 30 * time.Minute

// Desk is one viewer's round. Its time is brought up to date only when something happens there. Its
// JSON is a stored format.
type Desk struct {
	Owner viewer.Player `json:"owner"`
	// Played is the round's time played when the channel's clock read SyncedAt.
	Played   time.Duration `json:"played"`
	SyncedAt time.Duration `json:"synced_at"`
	// Asleep says that its time stands until its owner's next command.
	Asleep bool      `json:"asleep,omitempty"`
	Dealt  time.Time `json:"dealt"`
	Used   time.Time `json:"used"`
	// Parts are the round's, by name.
	Parts map[string]json.RawMessage `json:"parts"`

	Round *round.Round `json:"-"`

	desks *Desks
	// dueAt is when its next wake is, on the channel's clock.
	dueAt time.Duration
}

// House implements round.Host. A desk has one player, and so no guard rails or claims.
func (d *Desk) House() round.House { return round.House{Owner: &d.Owner, ClaimLimit: 1} }

// Pauses implements round.Host.
func (d *Desk) Pauses() event.Pause { return d.desks.channel.Pauses() }

// Report implements round.Host.
func (d *Desk) Report(e event.Event) {
	e.Head().Desk = &d.Owner
	d.desks.channel.Report(e)
	if solved, is := e.(*event.Solved); is && d.Round.Bomb.Mode == catalog.Solo && d.Slot().Strikes == 0 && isHard(solved.Module.Kind) {
		news := d.desks.Records.add(d.Owner, solved, d.desks.channel.Calendar().Sub(d.Dealt))
		d.Round.Emit(d.Owner, solved.Module, &event.Announced{Text: news})
	}
}

// Slot is the desk's one module.
func (d *Desk) Slot() *bomb.Slot { return d.Round.Slot(1) }

func isHard(kind *modules.Kind) bool { return kind.Difficulty() == modules.Hard }

// sync brings the round's time up to the channel's.
func (d *Desk) sync() {
	now := d.desks.clock.Now
	if !d.Asleep && d.Round.Live() {
		d.Round.Bomb.Now += max(now-d.SyncedAt, 0)
	}
	d.Played, d.SyncedAt = d.Round.Bomb.Now, now
}

// plan works out when the desk's next wake is.
func (d *Desk) plan() {
	d.dueAt = bomb.Never
	if d.Asleep || !d.Round.Live() {
		return
	}
	wait := untimedIdle
	if wake := d.Round.Next(); wake.Do != nil {
		wait = wake.In
	}
	d.dueAt = d.desks.clock.Deadline(wait)
}

// wake contains a module's panic, since a fault at one desk must not stop the channel.
func (d *Desk) wake() {
	defer func() {
		if fault := recover(); fault != nil {
			d.Asleep = true
			d.Report(&event.Faulted{Err: fmt.Errorf("%v", fault)})
		}
	}()
	d.sync()
	wake := d.Round.Next()
	d.Asleep = wake.Do == nil
	if wake.Do != nil && wake.In == 0 {
		wake.Do()
	}
	d.Round.Settle()
}

func (d *Desk) encode() {
	for _, part := range d.Round.Changes(nil, false) {
		d.Parts[part.Name] = part.State
	}
}

func (d *Desk) decode() (err error) {
	var parts []record.Part
	for name, state := range d.Parts {
		parts = append(parts, record.Part{Name: name, State: state})
	}
	d.Round, err = round.Load(d, 0, d.Played, parts)
	return err
}
