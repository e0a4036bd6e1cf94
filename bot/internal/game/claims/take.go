package claims

import (
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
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

// Asks reports whether a player has asked for a module.
func (c *Claims) Asks(module int, playerID string) bool {
	claim := c.ByModule[module]
	return claim != nil && claim.Take != nil && claim.Take.By.ID == playerID
}

// Take asks for another's module. For any other module it is Claim.
func (c *Claims) Take(m event.Module, by viewer.Actor) error {
	claim := c.ByModule[m.Number]
	switch {
	case claim == nil, c.Owns(m.Number, by.Player):
		return c.Claim(m, by)
	case claim.Take != nil:
		return chat.Refuse("%s has already asked for %s", claim.Take.By.Name(), m.Tag())
	}
	if err := c.CheckMayOwn(m, by.Player); err != nil {
		return err
	}
	wait := max(m.Kind.Allowance/10, leastTimeToAnswer)
	if m.Kind.Difficulty() == modules.Hard && c.host.GuardsWork() {
		wait = m.Kind.Allowance
	}
	claim.Take = &Take{By: by, At: c.host.Now() + wait}
	pending := c.host.Pending(m.Number, claim.Owner.ID)
	switch squats := c.squats(m); {
	case claim.Owner.ID == "":
		c.tell(by.Player, m, chat.MustSend, chat.Say("%s is yours in %s, unless its owner turns up", m.Tag(), chat.Minutes(wait)))
	case !squats && (pending.Waiting || pending.HeldBack || pending.Queued && !c.host.GuardRails()):
		c.Answer(m, claim.Owner)
	case squats:
		c.tell(claim.Owner, m, chat.MustSend, chat.Say("%s wants %s. You have had it for its whole allowance, so it is theirs in %s unless you solve it", by.Name(), m.Title(), chat.Minutes(wait)))
	default:
		warning := chat.Say("%s wants %s. ", by.Name(), m.Title()).AdviseOr("Make", commands.Mine, "Type %s or make", m.Command("mine"))
		c.tell(claim.Owner, m, chat.MustSend, warning.Add(" a move within %s to keep it", chat.Minutes(wait)))
	}
	return nil
}

// squats reports whether an owner has held a quick module too long to answer its take. Waiting for a
// boss is not the owner's fault.
func (c *Claims) squats(m event.Module) bool {
	claim := c.ByModule[m.Number]
	return c.host.GuardRails() && m.Kind.Difficulty() != modules.Hard && !c.host.Pending(m.Number, claim.Owner.ID).HeldBack &&
		c.host.Now()-claim.Since >= max(m.Kind.Allowance, leastTimeToSquat)
}

// Mine is an owner's answer to a take. From anyone else it is Claim.
func (c *Claims) Mine(m event.Module, by viewer.Actor) error {
	switch claim := c.ByModule[m.Number]; {
	case !c.Owns(m.Number, by.Player):
		return c.Claim(m, by)
	case claim.Take == nil:
		return chat.Refuse("%s is yours, and nobody has asked for it", m.Tag())
	case c.squats(m):
		return chat.Refuse("you have had %s for its whole allowance, so it goes to %s in %s. Solve it before then",
			m.Tag(), claim.Take.By.Name(), chat.Wait(claim.Take.At-c.host.Now()))
	}
	c.Answer(m, by.Player)
	return nil
}

// Answer ends a take, if it is the owner who has acted.
func (c *Claims) Answer(m event.Module, by viewer.Player) {
	if claim := c.ByModule[m.Number]; c.Owns(m.Number, by) && claim.Take != nil && !c.squats(m) {
		c.tell(claim.Take.By.Player, m, chat.Answer, chat.Say("%s keeps %s", by.Name(), m.Tag()))
		claim.Take = nil
	}
}

// CancelTake withdraws a take, for whoever asked or a mod.
func (c *Claims) CancelTake(m event.Module, by viewer.Actor) error {
	claim := c.ByModule[m.Number]
	if claim == nil || claim.Take == nil || claim.Take.By.ID != by.ID && !by.IsMod() {
		return chat.Refuse("you have not asked for %s", m.Tag())
	}
	c.tell(claim.Take.By.Player, m, chat.Answer, chat.Say("your take of %s is withdrawn", m.Tag()))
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
		c.tell(taker.Player, m, chat.Answer, chat.Refuse("%s stays with %s", m.Tag(), claim.Owner.PublicName()).Because(err).Text)
	} else {
		c.give(m, taker)
	}
}

func (c *Claims) tell(to viewer.Player, m event.Module, priority chat.Priority, text chat.Text) {
	c.host.Emit(to, m, &event.Told{Text: text, Priority: priority})
}
