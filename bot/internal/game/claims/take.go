package claims

import (
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

const leastTimeToAnswer = time.Minute

// Take is a request for another's module, which succeeds when the time played reaches At.
type Take struct {
	By viewer.Player `json:"by"`
	At time.Duration `json:"at"`
}

// Take asks for another's module. For any other module it is Claim.
func (c *Claims) Take(m event.Module, by viewer.Player) error {
	claim := c.ByModule[m.Number]
	switch {
	case claim == nil, c.Owns(m.Number, by):
		return c.Claim(m, by)
	case claim.Take != nil:
		return event.Refusal{Reason: event.AlreadyAsked, Other: claim.Take.By}
	}
	if err := c.checkMayOwn(m, by); err != nil {
		return err
	}
	wait := max(m.Kind.Allowance/10, leastTimeToAnswer)
	claim.Take = &Take{By: by, At: c.host.Now() + wait}
	if claim.Owner.ID == "" {
		c.host.Emit(by, m, &event.TakeUnopposed{Wait: wait})
	} else {
		c.host.Emit(claim.Owner, m, &event.TakeAsked{Taker: by.Name(), Wait: wait})
	}
	return nil
}

// Mine is an owner's answer to a take. From anyone else it is Claim.
func (c *Claims) Mine(m event.Module, by viewer.Player) error {
	switch {
	case !c.Owns(m.Number, by):
		return c.Claim(m, by)
	case c.ByModule[m.Number].Take == nil:
		return event.NobodyAsked
	}
	c.Answer(m, by)
	return nil
}

// Answer ends a take, if it is the owner who has acted.
func (c *Claims) Answer(m event.Module, by viewer.Player) {
	if claim := c.ByModule[m.Number]; c.Owns(m.Number, by) && claim.Take != nil {
		c.host.Emit(claim.Take.By, m, &event.TakeAnswered{Owner: by.Name()})
		claim.Take = nil
	}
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
	if err := c.checkMayOwn(m, taker); err != nil {
		c.host.Emit(taker, m, &event.Refused{Err: event.Refusal{Reason: event.TakeFailed, Other: claim.Owner, Cause: err}})
	} else {
		c.give(m, taker)
	}
}
