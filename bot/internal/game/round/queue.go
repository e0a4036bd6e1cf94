package round

import (
	"cmp"
	"slices"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
)

// Enqueue holds a move until it is called.
func (r *Round) Enqueue(s *bomb.Slot, move queue.Move) error {
	move.Module, move.Strikes = s.Number, r.Bomb.Strikes
	if err := r.Queue.CheckAdd(move); err != nil {
		return err
	}
	if s.Kind.IsLook(move.Text) {
		return chat.Refuse("that only looks, so it needs no queue")
	}
	if err := cmp.Or(r.Rails.checkClaim(s, move.Author), r.Rails.checkLockout(move.Author)); err != nil {
		return err
	}
	// A move that is refused now may be right by the time that it is called.
	_, err := s.Presses(move.Text)
	if bomb.IsTypo(err) {
		return err
	}
	move.Unchecked = err != nil
	r.Queue = append(r.Queue, move)
	r.takePart(move.Author.Player, s)
	return nil
}

func (r *Round) holdForBoss(s, boss *bomb.Slot, move queue.Move) error {
	if err := r.Enqueue(s, move); err != nil {
		return err
	}
	text := chat.Say("your move on %s is queued, since a solve now could strike on %s. It runs by itself once that has its answer", s.Tag(), boss.Title()).
		Advise(commands.VoteSolve, ". If nobody can give it, type %s", boss.Command("votesolve"))
	r.Emit(move.Author.Player, s.Module, &event.Told{Text: text, Priority: chat.MustSend})
	s.DropWaiting(bomb.Replaced)
	return nil
}

// Call runs the oldest picked move that can run, as its author's. With now it does so whatever a boss
// awaits, and the boss's strike is the caller's.
func (r *Round) Call(picked func(queue.Move) bool, by viewer.Actor, now bool) error {
	if err := r.checkRunning(); err != nil {
		return err
	}
	if err := r.Rails.checkLockout(by); err != nil && now {
		return err
	}
	var presses []modules.Press
	place, err := r.Queue.Next(picked, func(place int) (err error) {
		m := r.Queue[place]
		if r.isOutdated(m) {
			return nil
		}
		// Out of its order, another viewer's right move could strike.
		if by.ID != m.Author.ID && r.Rails.Bind(by) && slices.ContainsFunc(r.Queue[:place], m.Follows) {
			return chat.Refuse("an earlier move of theirs on that module has to run first")
		}
		if boss, strikes := r.Bomb.AwaitingBoss(r.Slot(m.Module)); boss != nil && !now && (strikes || m.ForBoss) {
			return chat.Refuse("a solve now could strike on %s, which awaits its answer. Give that first", boss.Tag()).
				Advise(commands.CallNow, ", or take the strike yourself with !callnow")
		}
		presses, err = r.plan(r.Slot(m.Module), m.Author, m.Text, "")
		return err
	})
	if err == nil {
		r.run(place, presses, by, now)
	}
	return err
}

// isOutdated reports whether a queued move was typed for another display than the module has now.
func (r *Round) isOutdated(m queue.Move) bool {
	return m.Outdated || r.Slot(m.Module).Kind.ShowsStrikes && m.Strikes != r.Bomb.Strikes
}

func (r *Round) run(place int, presses []modules.Press, by viewer.Actor, now bool) {
	move := r.Queue[place]
	slot := r.Slot(move.Module)
	if r.isOutdated(move) {
		r.Queue.Drop(r, chat.Say("%s has moved on since", slot.Tag()), func(m queue.Move) bool { return m.Follows(move) && r.isOutdated(m) })
		return
	}
	r.Queue.Take(place)
	author := r.Rails.author(slot, move.Author, presses)
	if now {
		author.Caller = &by
		r.takePart(by.Player, slot)
	}
	// The module has now accepted the move's words.
	move.Unchecked = false
	r.Emit(by.Player, slot.Module, &event.Called{Author: move.Author.Name(), Text: move.Shown().Text})
	r.press(slot, author, move.Shown().Text, presses)
	r.endIfDecided()
}

// runHeld runs the moves that waited for a boss, oldest first, while no boss awaits input.
func (r *Round) runHeld() {
	for {
		place := slices.IndexFunc(r.Queue, func(m queue.Move) bool { return m.ForBoss })
		if place < 0 || !r.Running() {
			return
		}
		move := r.Queue[place]
		if boss, _ := r.Bomb.AwaitingBoss(r.Slot(move.Module)); boss != nil {
			return
		}
		if presses, err := r.plan(r.Slot(move.Module), move.Author, move.Text, ""); err != nil {
			r.Queue.Drop(r, chat.AsRefusal(err).Text, func(m queue.Move) bool { return m.ForBoss && m.Follows(move) })
		} else {
			r.run(place, presses, viewer.Actor{}, false)
		}
	}
}
