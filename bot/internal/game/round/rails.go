package round

import (
	"cmp"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/claims"
	"defusebot/bot/internal/game/guard"
	"defusebot/bot/internal/game/notes"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
)

// freeForAll is the end of a countdown, in which no claim protects.
const freeForAll = time.Minute

// Rails are the guard rails, which keep one viewer from spoiling a bomb for all. No rail may
// depend on whether a move is right, or it would give answers away.
type Rails struct {
	Start  Start
	Work   guard.Work
	shares guard.Shares
	recent guard.RecentMoves

	house func() House
	// guarded says that the round's mode has guard rails.
	guarded bool
	bomb    *bomb.Bomb
	claims  *claims.Claims
}

// Start says whose bomb it is. Its JSON is a stored format.
type Start struct {
	// By is the ID of whoever started the bomb, and Shared says that another viewer has worked on it.
	By     string `json:"by,omitempty"`
	Shared bool   `json:"shared,omitempty"`
	// Untouched says that nobody has made a move.
	Untouched bool `json:"untouched,omitempty"`
	// Learner is set if the bomb is their own practice, which can move to their desk.
	Learner *viewer.Player `json:"learner,omitempty"`
	// Dormant says that the bomb started by itself, and that nobody has played yet.
	Dormant bool `json:"dormant,omitempty"`
}

// Unwanted reports whether nobody has started the bomb, moved on it or worked on it.
func (r *Rails) Unwanted() bool {
	return r.Start.By == "" && r.Start.Untouched && len(r.Work.ByModule) == 0
}

func (r *Rails) on() bool { return r.guarded && r.house().GuardRails }

// Bind reports whether the rails apply to an actor.
func (r *Rails) Bind(by viewer.Actor) bool {
	return r.on() && !by.IsMod() && (r.Start.Shared || by.ID != r.Start.By)
}

// countStrike records a strike. If the author has used up their share, it returns how long they are locked out.
func (r *Rails) countStrike(by viewer.Actor, fatal bool) (lockout time.Duration) {
	if r.Bind(by) {
		lockout = r.shares.Lockout(by, r.bomb.StrikeLimit, fatal && (by.Level < commands.Regular || r.othersWorkOnHard(by.ID)))
	}
	if r.on() {
		r.shares.Add(by.ID, r.bomb.Now, lockout)
	}
	return lockout
}

func (r *Rails) othersWorkOnHard(playerID string) bool {
	return slices.ContainsFunc(r.bomb.Slots, func(s *bomb.Slot) bool {
		return s.Solved == nil && s.Kind.Difficulty() == modules.Hard &&
			slices.ContainsFunc(r.Work.Lasting(s.Module, r.bomb.Now), func(w guard.Worker) bool { return w.ID != playerID })
	})
}

func (r *Rails) checkLockout(by viewer.Actor) error {
	if left := r.shares.Get(by.ID).Until - r.bomb.Now; left > 0 && r.Bind(by) {
		return chat.Refuse("your last strike was past your share, so you can move again in %s. You can still look", chat.Wait(left)).At(chat.Answer)
	}
	return nil
}

func (r *Rails) checkClaim(s *bomb.Slot, by viewer.Actor) error {
	if r.on() && !r.bomb.Rules.CountsUp && r.bomb.Timer() <= freeForAll {
		return nil
	}
	return r.claims.CheckMove(s.Module, by)
}

func (r *Rails) checkRepeat(s *bomb.Slot, move guard.Move) error {
	if other, repeats := r.recent.Repeated(s.Module, move); repeats && r.house().Public && !r.claims.Owns(s.Number, move.By) {
		return chat.Refuse("%s has just made that move, so yours was not made", other.Name()).Advise(commands.View, ". See %s", s.Command("view")).At(chat.Answer)
	}
	return nil
}

// guardsRedeal reports whether presses deal a module afresh, for an actor who has to mind the
// work of others. That holds in every mode.
func (r *Rails) guardsRedeal(by viewer.Actor, presses []modules.Press) bool {
	return slices.ContainsFunc(presses, func(p modules.Press) bool { return p.Redeals }) && r.house().GuardRails && !by.IsMod()
}

func (r *Rails) checkRedeal(s *bomb.Slot, by viewer.Actor, presses []modules.Press) error {
	if !r.guardsRedeal(by, presses) {
		return nil
	}
	if left := r.Work.GuardsFor(s.Module, by.ID, r.bomb.Now); left > 0 {
		return chat.Refuse("that would wipe %s, which another viewer is working on. Solve it as it is, or try again after %s without them", s.Tag(), chat.Wait(left))
	}
	return nil
}

// bossInTheWay is the boss for which a move has to wait, or nil.
func (r *Rails) bossInTheWay(s *bomb.Slot, by viewer.Actor, presses []modules.Press) (boss *bomb.Slot) {
	if r.Bind(by) && slices.ContainsFunc(presses, func(p modules.Press) bool { return !p.NeverSolves }) {
		boss, _ = r.bomb.AwaitingBoss(s)
	}
	return boss
}

// author is who answers for a move. Under guard rails a boss judges a timed solve as of
// when it was typed, since its author could not know what others would do meanwhile.
func (r *Rails) author(s *bomb.Slot, by viewer.Actor, presses []modules.Press) bomb.Author {
	author := bomb.Author{Actor: by, Yields: r.guardsRedeal(by, presses) && !r.claims.Owns(s.Number, by.Player)}
	if r.on() && r.bomb.Waits(presses) {
		author.TypedAt = new(r.bomb.Now)
	}
	return author
}

// Glance records a look at the plain display, which shows that its author is there but is no work.
func (r *Rails) Glance(player viewer.Player, s *bomb.Slot) {
	if r.bomb.Result == nil && s.Solved == nil {
		r.Start.Shared = r.Start.Shared || player.ID != r.Start.By
		r.claims.Answer(s.Module, player)
	}
}

// WorkOn records a claim, a move, or a look at more than the plain display.
func (r *Rails) WorkOn(player viewer.Player, s *bomb.Slot) {
	if r.bomb.Result != nil || s.Solved != nil {
		return
	}
	r.Glance(player, s)
	r.Start.Dormant = false
	r.Work.Add(s.Module, player.ID, r.claims.OwnerID(s.Number), r.bomb.Now)
	if w := s.Waiting; w != nil && w.Author.Yields && w.Author.ID != player.ID {
		s.DropWaiting(chat.Say("another viewer is now working on the module"))
	}
}

// Affected has the IDs of those whom a vote on a module, or with 0 on the bomb, would rob of their
// work. Whoever counted when the vote began still counts, even if they solve their module meanwhile.
func (r *Rails) Affected(module int, began time.Duration) map[string]bool {
	affected := map[string]bool{}
	for _, s := range r.bomb.Slots {
		if s.Number != module && (module != 0 || s.Solved != nil && s.Solved.At <= began) {
			continue
		}
		if owner := r.claims.Owner(s.Number); owner != nil {
			affected[cmp.Or(owner.ID, "@"+owner.Login)] = true
		}
		for _, worker := range r.Work.Lasting(s.Module, began) {
			affected[worker.ID] = true
		}
	}
	return affected
}

// CheckNote refuses a link, and a newcomer who would replace what another viewer wrote.
func (r *Rails) CheckNote(number int, replaced notes.Note, text string, by viewer.Actor) error {
	switch {
	case r.Bind(by) && notes.HasLink(text):
		return chat.Refuse("a note cannot hold a link; it is unchanged. If that was none, put a space after the dot")
	case r.Bind(by) && by.Level < commands.Regular && replaced.HasOthers(by.ID):
		return chat.Refuse("another viewer wrote some of that note, so a newcomer cannot replace it").Advise(commands.NotesAppend, ". Add to it with !notes%dappend TEXT", number)
	}
	return nil
}
