// Package round is one bomb in play, with its claims, queue, notes, guard rails and mode. It knows
// nothing of its channel, and has its own clock, wakes and stored parts.
package round

import (
	"cmp"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/claims"
	"defusebot/bot/internal/game/notes"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/game/score"
	"defusebot/bot/internal/viewer"
	"defusebot/modules/catalog"
)

// Host is whatever a round is played in.
type Host interface {
	// Report takes each event, whose header the round has filled in.
	Report(event.Event)
	House() House
	// Pauses are the reasons outside the round for which it stands still.
	Pauses() event.Pause
}

// House is the house rules, which can change during a round.
type House struct {
	GuardRails bool
	// Public says that the players are strangers, who can type at the same time unaware of each other.
	Public bool
	// Claims says that the command to claim is on.
	Claims     bool
	ClaimLimit int
	IdleEnd    time.Duration
	// Owner is nil unless the round is on a desk.
	Owner *viewer.Player
}

// Round is not safe for concurrent use.
type Round struct {
	// Number counts the channel's bombs from 1. It is 0 on a desk.
	Number int64
	Mode   Mode
	Bomb   *bomb.Bomb
	Claims *claims.Claims
	Queue  queue.Queue
	Notes  notes.Notes
	Scores score.Totals
	Rails  Rails
	// Unsent says that chat has yet to be sent the start of the bomb, or its question. It is not stored.
	Unsent bool

	host Host
	// saved has each slot's version as Changes last saw it.
	saved map[int]bomb.Version
	// actedAt is the time played at the last command or wake.
	actedAt time.Duration
}

func blank(host Host, number int64) *Round {
	r := &Round{Number: number, host: host, saved: map[int]bomb.Version{}}
	r.Claims = claims.New(parts{r})
	return r
}

func (r *Round) take(b *bomb.Bomb) {
	r.Bomb, r.Mode = b, newMode(b.Mode, r)
	r.Rails = Rails{house: r.host.House, guarded: r.Mode.guarded(), bomb: b, claims: r.Claims}
}

func (r *Round) markSlots() {
	for _, s := range r.Bomb.Slots {
		s.OnDesk = r.host.House().Owner != nil
	}
}

// New builds a round that has yet to Begin. The starter's ID is empty for a bomb that starts by itself.
func New(host Host, number int64, spec bomb.Spec, starter string) (*Round, error) {
	r := blank(host, number)
	b, err := bomb.New(parts{r}, spec)
	if err != nil {
		return nil, err
	}
	r.take(b)
	r.markSlots()
	r.Rails.Start = Start{By: starter, Untouched: true}
	return r, nil
}

// Begin announces the round, and deals its modules.
func (r *Round) Begin(by viewer.Player, mission *catalog.Mission) {
	intro := r.Mode.begin()
	r.Emit(by, event.Module{}, &event.BombStarted{Modules: r.List(), Edgework: r.Bomb.Edgework, Intro: intro, Mission: mission})
	r.Bomb.Deal()
}

// Live reports whether there is a round that has not ended.
func (r *Round) Live() bool { return r != nil && r.Bomb.Result == nil }

// Slot is the module of a number that the bomb has.
func (r *Round) Slot(number int) *bomb.Slot { return r.Bomb.Slots[number-1] }

// Pauses are the reasons for which a live round is paused.
func (r *Round) Pauses() event.Pause {
	switch {
	case !r.Live():
		return 0
	case r.Bomb.PausedByMod:
		return r.host.Pauses() | event.ModPause
	}
	return r.host.Pauses()
}

// Running reports whether the bomb is live, and not paused.
func (r *Round) Running() bool { return r.Live() && r.Pauses() == 0 }

// Ticking reports whether the bomb's time passes. While it waits for chat, the bomb takes moves all the same.
func (r *Round) Ticking() bool { return r.Running() && !r.Unsent && !r.Rails.Start.Dormant }

// Status is the round in brief.
func (r *Round) Status() event.Status {
	if r == nil {
		return event.Status{}
	}
	status := r.Bomb.Status()
	status.Number, status.Pause, status.Untouched = r.Number, r.Pauses(), r.Rails.Start.Untouched || r.Number == 0
	if r.Ticking() {
		status.Rate = r.Bomb.Rate()
	}
	r.Mode.describe(&status)
	return status
}

// Header is what an event about a player and a module would say now. Either may be zero.
func (r *Round) Header(player viewer.Player, module event.Module) event.Header {
	return event.Header{Player: player, Module: module, Status: r.Status(), ToOwner: module.Number != 0 && r.Claims.Owns(module.Number, player)}
}

// Emit reports an event, and lets the round's other parts react to it at once.
func (r *Round) Emit(player viewer.Player, module event.Module, e event.Event) {
	*e.Head() = r.Header(player, module)
	if !r.Mode.react(e) {
		return
	}
	if credit, scores := score.Credit(e); scores {
		r.Scores.Add(credit)
	}
	r.host.Report(e)
	r.react(e)
}

// announce emits an event that has no player and no module.
func (r *Round) announce(e event.Event) { r.Emit(viewer.Player{}, event.Module{}, e) }

// react is all that follows in one part from an event of another.
func (r *Round) react(e event.Event) {
	player, module := e.Head().Player, e.Head().Module
	switch e := e.(type) {
	case *event.Claimed:
		r.changedHands(module)
		r.takePart(player, r.Slot(module.Number))
		r.Emit(player, module, &event.Shown{Display: r.Slot(module.Number).Display()})
	case *event.Released:
		r.changedHands(module)
	case *event.PressWaits:
		if r.host.House().Claims && !module.Needy() {
			r.Claims.ClaimQuietly(module, r.Slot(module.Number).Waiting.Author.Actor)
		}
	case *event.Struck:
		// A boss moves on with no move of its own, when another module's solve strikes on it.
		if module.Kind.Boss() {
			r.Queue.Outdate(module.Number)
		}
	case *event.StrikeRemoved:
		r.Rails.shares.Remove(player.ID, e.Uncounted)
	case *event.Closed:
		if e.Solved {
			r.Claims.Forget(module.Number)
		}
		r.Rails.recent.Forget(module.Number)
		r.Queue.Drop(r, e.Why, queue.Pick{Module: module.Number}.Has)
	}
}

// changedHands ends the waiting press of anyone but the module's new owner.
func (r *Round) changedHands(m event.Module) {
	s := r.Slot(m.Number)
	r.Rails.Work.ChangeHands(m.Number, r.Claims.OwnerID(m.Number))
	if w := s.Waiting; w != nil && !r.Claims.Owns(m.Number, w.Author.Player) && !m.Needy() {
		s.DropWaiting(chat.Say("the module changed hands"))
	}
}

// Settle does what a command or a wake has made due.
func (r *Round) Settle() {
	if r.Live() {
		r.Mode.settle()
	}
	r.endIfDecided()
	r.runHeld()
	if r.Live() {
		r.Bomb.RouseNeedies()
	}
	r.actedAt = r.Bomb.Now
}

func (r *Round) endIfDecided() {
	if !r.Live() {
		return
	}
	if result, decided := r.Mode.decided(); decided {
		r.End(result)
	}
}

// End leaves the queue and the notes as they are, in case a mod revives the bomb.
func (r *Round) End(result event.Result) {
	r.Bomb.End(result)
	outro := r.Mode.end(result)
	r.Bomb.Result.Top = r.Scores.Top()
	r.announce(&event.BombEnded{Report: r.Bomb.Report(), Outro: outro})
}

// EndByOrder ends the round because someone has asked for that.
func (r *Round) EndByOrder(outcome event.Outcome, by viewer.Actor) {
	r.End(event.Result{Outcome: outcome, Cause: event.Ordered, By: by.Name()})
}

// Erase takes text that a mod deleted out of the round.
func (r *Round) Erase(removal chat.Removal) {
	r.Notes.Erase(removal)
	r.Queue.Erase(removal)
	r.Bomb.Erase(removal)
}

// Evict takes away a player's notes, moves and claims.
func (r *Round) Evict(player viewer.Player) {
	if player.ID != "" {
		r.Notes.Erase(chat.Removal{UserID: player.ID})
		r.Rails.Work.Forget(player.ID)
		r.Mode.evict(player.ID)
		r.Queue.Drop(r, nil, func(m queue.Move) bool { return m.Author.ID == player.ID })
		r.Bomb.DropWaitingOf(player.ID, nil)
	}
	for _, s := range r.Bomb.Slots {
		// A bomb that is over may yet be revived, but has no module to announce as free.
		if !r.Live() && r.Claims.Owns(s.Number, player) {
			r.Claims.Forget(s.Number)
		}
		r.Claims.Evict(s.Module, player)
	}
}

// parts is the round as its bomb and its claims see it.
type parts struct{ round *Round }

func (p parts) Emit(player viewer.Player, m event.Module, e event.Event) { p.round.Emit(player, m, e) }
func (p parts) Paused() bool                                             { return p.round.Pauses() != 0 }
func (p parts) Now() time.Duration                                       { return p.round.Bomb.Now }
func (p parts) ClaimLimit() int                                          { return p.round.host.House().ClaimLimit }
func (p parts) Owner(module int) *viewer.Player {
	return cmp.Or(p.round.host.House().Owner, p.round.Claims.Owner(module))
}
func (p parts) GuardRails() bool { return p.round.Rails.on() }

func (p parts) CountStrike(by viewer.Actor, fatal bool) time.Duration {
	return p.round.Rails.countStrike(by, fatal || p.round.Mode.wouldLose(by.ID))
}

func (p parts) Side(playerID string) string { return p.round.Mode.Side(playerID) }

func (p parts) GuardsWork() bool { return p.round.host.House().GuardRails }

func (p parts) Pending(module int, playerID string) (pending claims.Pending) {
	s := p.round.Slot(module)
	pending.Waiting = s.Waiting != nil && s.Waiting.Author.ID == playerID
	pending.Queued = slices.ContainsFunc(p.round.Queue, func(m queue.Move) bool { return m.Module == module && m.Author.ID == playerID })
	if pending.Queued {
		boss, _ := p.round.Bomb.AwaitingBoss(s)
		pending.HeldBack = boss != nil
	}
	return pending
}
