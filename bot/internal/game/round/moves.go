package round

import (
	"cmp"
	"slices"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/guard"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
)

// Move is a viewer's move on a live bomb.
func (r *Round) Move(s *bomb.Slot, by viewer.Actor, text string) error {
	return r.Mode.move(s, by, text)
}

// move makes a move, or queues it behind a boss.
func (p plain) move(s *bomb.Slot, by viewer.Actor, text string) error {
	r := p.round
	presses, err := r.plan(s, by, text, by.ID)
	if err != nil {
		return err
	}
	if err := r.Rails.checkRepeat(s, guard.Move{Text: text, Presses: presses, By: by.Player, At: r.Bomb.Now}); err != nil {
		return err
	}
	if boss := r.Rails.bossInTheWay(s, by, presses); boss != nil {
		return r.holdForBoss(s, boss, queue.Move{Author: by, Text: text, ForBoss: true})
	}
	r.Queue.Outdate(s.Number)
	r.press(s, r.Rails.author(s, by, presses), text, presses)
	return nil
}

func (r *Round) checkRunning() error {
	if pause := r.Pauses(); pause != 0 {
		return chat.Refuse("the bomb is paused: %s", pause.Why())
	}
	return nil
}

// plan checks a move whole, and changes nothing. A timed move may replace the waiting
// press of the player whose ID is replacer.
func (r *Round) plan(s *bomb.Slot, by viewer.Actor, text, replacer string) ([]modules.Press, error) {
	if err := cmp.Or(s.CheckUnsolved(), r.checkRunning(), r.Rails.checkClaim(s, by)); err != nil {
		return nil, err
	}
	presses, err := s.Plan(text, replacer)
	if len(presses) != 1 || !presses[0].BacksOut {
		err = cmp.Or(r.Rails.checkLockout(by), err)
	}
	err = cmp.Or(err, r.Rails.checkRedeal(s, by, presses))
	if err == nil && r.Bomb.Waits(presses) {
		err = r.checkMayWait(s, by)
	}
	return presses, err
}

// checkMayWait puts a waiting press under the claim limit, since the press keeps others off a module.
func (r *Round) checkMayWait(s *bomb.Slot, by viewer.Actor) error {
	if by.IsMod() || !r.Listed(s).Free() {
		return nil
	}
	if r.host.House().Claims {
		return r.Claims.CheckMayOwn(s.Module, by.Player)
	}
	others := slices.DeleteFunc(slices.Clone(r.Bomb.Slots), func(other *bomb.Slot) bool {
		return other == s || other.Waiting == nil || other.Waiting.Author.ID != by.ID
	})
	if len(others) >= r.host.House().ClaimLimit {
		return chat.Refuse("you already have %s. Wait for one", chat.Count(len(others), "waiting move")).
			Advise(commands.Cancel, ", or drop one with %s", others[0].Command("cancel"))
	}
	return nil
}

// press carries out what plan returned.
func (r *Round) press(s *bomb.Slot, by bomb.Author, text string, presses []modules.Press) {
	r.Emit(by.Player, s.Module, &event.Moved{Text: text, MessageID: by.MessageID})
	r.Rails.Start.Untouched = false
	r.Rails.recent.Add(s.Module, guard.Move{Text: text, Presses: presses, By: by.Player, At: r.Bomb.Now})
	r.takePart(by.Player, s)
	s.Press(by, presses)
}

// takePart follows a claim or a move.
func (r *Round) takePart(player viewer.Player, s *bomb.Slot) {
	r.Rails.WorkOn(player, s)
	r.Mode.enter(player)
}
