package game

import (
	"slices"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/notes"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// freeForAll is the end of a countdown, in which no claim protects.
const freeForAll = time.Minute

// rails are the guard rails, which keep one viewer from spoiling a bomb for all. None of
// them may depend on whether a move is right, or it would give answers away.
type rails struct{ *Game }

// on reports whether the latest bomb has them.
func (g rails) on() bool { return g.Settings.GuardRails() && g.round != nil && !g.bomb.Mode.Practice }

// bind reports whether they apply to an actor.
func (g rails) bind(by viewer.Actor) bool {
	return g.on() && !by.IsMod() && (g.start.Shared || by.ID != g.start.By)
}

func (g rails) bindNewcomer(by viewer.Actor) bool { return by.Level < viewer.Regular && g.bind(by) }

// spare counts a strike against its author's share, and returns their lockout if it is past it.
func (g rails) spare(by viewer.Actor, fatal bool) (lockout time.Duration) {
	if g.bind(by) {
		lockout = g.shares.Lockout(by, g.bomb.StrikeLimit, fatal || g.teams.WouldLose(by.ID))
	}
	if g.on() {
		g.shares.Add(by.ID, g.bomb.Now, lockout)
	}
	return lockout
}

func (g rails) checkLockout(by viewer.Actor) error {
	if left := g.shares.Get(by.ID).Until - g.bomb.Now; left > 0 && g.bind(by) {
		return event.Refusal{Reason: event.LockedOut, Time: left}
	}
	return nil
}

func (g rails) checkClaim(s *bomb.Slot, by viewer.Actor) error {
	if g.on() && !g.bomb.Mode.CountsUp && g.bomb.Timer() <= freeForAll {
		return nil
	}
	return g.claims.CheckMove(s.Module, by)
}

// guardsRedeal reports whether presses deal a module afresh, for an actor who may do that
// only while nobody else is working on it.
func (g rails) guardsRedeal(s *bomb.Slot, by viewer.Actor, presses []modules.Press) bool {
	return slices.ContainsFunc(presses, func(p modules.Press) bool { return p.Redeals }) &&
		g.on() && !by.IsMod() && (by.Level < viewer.Regular || !g.claims.Owns(s.Number, by.Player))
}

func (g rails) checkRedeal(s *bomb.Slot, by viewer.Actor, presses []modules.Press) error {
	if left := g.work.OthersFor(s.Number, by.ID, g.bomb.Now); left > 0 && g.guardsRedeal(s, by, presses) {
		return event.Refusal{Reason: event.OthersWork, Module: s.Module, Time: left}
	}
	return nil
}

// bossInTheWay is the boss for which a newcomer's move has to wait, or nil.
func (g rails) bossInTheWay(s *bomb.Slot, by viewer.Actor, presses []modules.Press) (boss *bomb.Slot) {
	if g.bindNewcomer(by) && slices.ContainsFunc(presses, func(p modules.Press) bool { return !p.NeverSolves }) {
		boss, _ = g.bomb.AwaitingBoss(s)
	}
	return boss
}

// author is who answers for a move. Under guard rails a boss judges a timed solve as of
// when it was typed, since its author could not know what others would do meanwhile.
func (g rails) author(s *bomb.Slot, by viewer.Actor, presses []modules.Press) bomb.Author {
	author := bomb.Author{Actor: by, Yields: g.guardsRedeal(s, by, presses)}
	if g.on() && g.bomb.Waits(presses) {
		author.TypedAt = new(g.bomb.Now)
	}
	return author
}

func (g rails) checkNote(note notes.Note, write WriteNote, by viewer.Actor) error {
	switch {
	case g.bind(by) && notes.HasLink(write.Text):
		return event.NoteLink
	case g.bindNewcomer(by) && !write.Append && note.HasOthers(by.ID):
		return event.Refusal{Reason: event.NoteOfAnother, Count: write.Number}
	}
	return nil
}

// checkRun leaves a mod the time to revive a bomb that strikes have ended.
func (g rails) checkRun(by viewer.Actor) error {
	if left := g.schedule.ReviveUntil - g.clock.Now; left > 0 && g.bind(by) {
		return event.Refusal{Reason: event.RoomToRevive, Time: left}
	}
	return nil
}

// takePart is workOn for a claim or a move, which also puts the player on a team.
func (g *Game) takePart(player viewer.Player, s *bomb.Slot) {
	g.workOn(player, s)
	if !g.bomb.Mode.Versus {
		return
	}
	if _, plays := g.teams.Of(player.ID); !plays {
		join(g, player, g.teams.Smaller())
	}
}
