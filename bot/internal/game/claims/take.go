package claims

import (
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

const (
	leastTimeToAnswer = time.Minute
	leastTimeToSquat  = 3 * time.Minute
)

// Take is a request for another's module, which succeeds when the time played reaches At.
type Take struct {
	By viewer.Actor  `json:"by"`
	At time.Duration `json:"at"`
}

// isGuardedNewcomer reports whether the guard rails treat an actor as a newcomer.
func (c *Claims) isGuardedNewcomer(by viewer.Actor) bool {
	return by.Level < viewer.Regular && c.host.GuardRails()
}

// Take asks for another's module. For any other module it is Claim.
func (c *Claims) Take(m event.Module, by viewer.Actor) error {
	claim := c.ByModule[m.Number]
	switch {
	case claim == nil, c.Owns(m.Number, by.Player):
		return c.Claim(m, by)
	case claim.Take != nil && (c.isGuardedNewcomer(by) || !c.isGuardedNewcomer(claim.Take.By)):
		return event.Refusal{Reason: event.AlreadyAsked, Other: claim.Take.By.Player}
	}
	if err := c.CheckMayOwn(m, by.Player); err != nil {
		return err
	}
	wait := max(m.Kind.Allowance/10, leastTimeToAnswer)
	if c.isGuardedNewcomer(by) {
		wait = max(m.Kind.Allowance/2, leastTimeToAnswer)
	}
	claim.Take = &Take{By: by, At: c.host.Now() + wait}
	queued, waiting := c.host.Pending(m.Number, claim.Owner.ID)
	switch squats := c.squats(m); {
	case claim.Owner.ID == "":
		c.host.Emit(by.Player, m, &event.TakeUnopposed{Wait: wait})
	case (queued || waiting) && !squats:
		c.Answer(m, claim.Owner)
	default:
		c.host.Emit(claim.Owner, m, &event.TakeAsked{Taker: by.Name(), Wait: wait, Firm: squats})
	}
	return nil
}

// squats reports whether a newcomer has held a module too long to answer its take.
func (c *Claims) squats(m event.Module) bool {
	claim := c.ByModule[m.Number]
	return claim.Newcomer && c.host.GuardRails() && claim.Take.By.Level >= viewer.Regular &&
		c.host.Now()-claim.Since >= max(m.Kind.Allowance, leastTimeToSquat)
}

// Mine is an owner's answer to a take. From anyone else it is Claim.
func (c *Claims) Mine(m event.Module, by viewer.Actor) error {
	switch claim := c.ByModule[m.Number]; {
	case !c.Owns(m.Number, by.Player):
		return c.Claim(m, by)
	case claim.Take == nil:
		return event.NobodyAsked
	case c.squats(m):
		return event.Refusal{Reason: event.HeldTooLong, Other: claim.Take.By.Player, Time: claim.Take.At - c.host.Now()}
	}
	c.Answer(m, by.Player)
	return nil
}

// Answer ends a take, if it is the owner who has acted.
func (c *Claims) Answer(m event.Module, by viewer.Player) {
	if claim := c.ByModule[m.Number]; c.Owns(m.Number, by) && claim.Take != nil && !c.squats(m) {
		c.host.Emit(claim.Take.By.Player, m, &event.TakeAnswered{Owner: by.Name()})
		claim.Take = nil
	}
}

// CancelTake withdraws a take, for whoever asked or a mod.
func (c *Claims) CancelTake(m event.Module, by viewer.Actor) error {
	claim := c.ByModule[m.Number]
	if claim == nil || claim.Take == nil || claim.Take.By.ID != by.ID && !by.IsMod() {
		return event.NoTake
	}
	c.host.Emit(claim.Take.By.Player, m, &event.TakeWithdrawn{})
	claim.Take = nil
	return nil
}

// NextTake is the module whose take is due first, or 0, and when it is due.
func (c *Claims) NextTake() (first int, at time.Duration) {
	for module, claim := range c.ByModule {
		if take := claim.Take; take != nil && (first == 0 || take.At < at || take.At == at && module < first) {
			first, at = module, take.At
		}
	}
	return first, at
}

// FinishTake hands a module over, unless the taker has reached the limit meanwhile.
func (c *Claims) FinishTake(m event.Module) {
	claim := c.ByModule[m.Number]
	taker := claim.Take.By
	claim.Take = nil
	if err := c.CheckMayOwn(m, taker.Player); err != nil {
		c.host.Emit(taker.Player, m, &event.Refused{Err: event.Refusal{Reason: event.TakeFailed, Other: claim.Owner, Cause: err}})
	} else {
		c.give(m, taker)
	}
}
