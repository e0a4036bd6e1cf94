// Package claims says who owns which module, and how a module changes hands.
package claims

import (
	"maps"
	"slices"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

// Host is the game around the claims.
type Host interface {
	event.Emitter
	// Now is the real time played.
	Now() time.Duration
	// ClaimLimit is how many modules a player may hold.
	ClaimLimit() int
}

// Claims are those of one bomb. Their JSON is a stored format.
type Claims struct {
	// ByModule has a claim for the number of each module that has an owner.
	ByModule map[int]*Claim `json:"modules"`
	host     Host
}

// Claim is a module's owner, and whoever has asked for it.
type Claim struct {
	// Owner has no ID while it is a login that a mod assigned and chat has not seen.
	Owner viewer.Player `json:"owner"`
	Take  *Take         `json:"take,omitempty"`
}

// New returns claims with every module free.
func New(host Host) *Claims { return &Claims{ByModule: map[int]*Claim{}, host: host} }

// Owner is a module's owner, or nil.
func (c *Claims) Owner(module int) *viewer.Player {
	if claim := c.ByModule[module]; claim != nil {
		return new(claim.Owner)
	}
	return nil
}

// Owns reports whether the player has claimed the module.
func (c *Claims) Owns(module int, player viewer.Player) bool {
	claim := c.ByModule[module]
	if claim != nil && claim.Owner.ID == "" {
		return claim.Owner.Login == player.Login
	}
	return claim != nil && claim.Owner.ID == player.ID
}

// Held lists the numbers of a player's modules, in order.
func (c *Claims) Held(player viewer.Player) []int {
	return slices.DeleteFunc(c.numbers(), func(module int) bool { return !c.Owns(module, player) })
}

func (c *Claims) numbers() []int { return slices.Sorted(maps.Keys(c.ByModule)) }

// Recognise fills in an owner who was assigned unseen, or has a new name.
func (c *Claims) Recognise(module int, player viewer.Player) {
	if c.Owns(module, player) {
		c.ByModule[module].Owner = player
	}
}

// CheckMove refuses a move on a module that another has claimed, unless a mod makes it.
func (c *Claims) CheckMove(m event.Module, by viewer.Actor) error {
	if by.IsMod() {
		return nil
	}
	return c.checkNotAnothers(m, by.Player)
}

func (c *Claims) checkNotAnothers(m event.Module, player viewer.Player) error {
	if claim := c.ByModule[m.Number]; claim != nil && !c.Owns(m.Number, player) {
		return event.Refusal{Reason: event.ClaimedByOther, Module: m, Other: claim.Owner}
	}
	return nil
}

// checkMayOwn refuses a boss, and a claim past the limit.
func (c *Claims) checkMayOwn(m event.Module, player viewer.Player) error {
	if m.Kind.Boss {
		return event.BossShared
	}
	if held := c.Held(player); len(held) >= c.host.ClaimLimit() {
		return event.Refusal{Reason: event.ClaimLimit, Module: event.Module{Number: held[0]}, Count: len(held)}
	}
	return nil
}

// Claim gives a free module to the player. Claiming one's own module again ends a take.
func (c *Claims) Claim(m event.Module, player viewer.Player) error {
	err := c.checkNotAnothers(m, player)
	if err == nil && !c.Owns(m.Number, player) {
		err = c.checkMayOwn(m, player)
	}
	if err == nil {
		c.give(m, player)
	}
	return err
}

// ClaimQuietly claims a module if it is free and the player may have it, and emits nothing.
func (c *Claims) ClaimQuietly(m event.Module, player viewer.Player) {
	if c.ByModule[m.Number] == nil && c.checkMayOwn(m, player) == nil {
		c.ByModule[m.Number] = &Claim{Owner: player}
	}
}

func (c *Claims) give(m event.Module, to viewer.Player) {
	c.ByModule[m.Number] = &Claim{Owner: to}
	c.host.Emit(to, m, &event.Claimed{})
}

// Assign is a mod's order, so the limit does not bind it. A player with no ID is a login
// that chat has not seen.
func (c *Claims) Assign(m event.Module, to, by viewer.Player) error {
	switch {
	case m.Kind.Boss:
		return event.BossShared
	case to.ID == "":
		c.ByModule[m.Number] = &Claim{Owner: to}
		c.host.Emit(by, m, &event.Reserved{})
	default:
		c.give(m, to)
	}
	return nil
}

// Unclaim is for the owner or a mod.
func (c *Claims) Unclaim(m event.Module, by viewer.Actor) error {
	switch claim := c.ByModule[m.Number]; {
	case claim == nil:
		return event.NotClaimed
	case !c.Owns(m.Number, by.Player) && !by.IsMod():
		return event.Refusal{Reason: event.NotYourClaim, Other: claim.Owner}
	}
	c.release(m)
	return nil
}

// release passes a module on to whoever has asked for it, or else frees it.
func (c *Claims) release(m event.Module) {
	if take := c.ByModule[m.Number].Take; take != nil && c.checkMayOwn(m, take.By) == nil {
		c.give(m, take.By)
		return
	}
	c.Forget(m.Number)
	c.host.Emit(viewer.Player{}, m, &event.Released{})
}

// Forget ends a module's claim and take, and emits nothing.
func (c *Claims) Forget(module int) { delete(c.ByModule, module) }

// Evict ends a player's claim and take on a module.
func (c *Claims) Evict(m event.Module, playerID string) {
	claim := c.ByModule[m.Number]
	if claim != nil && claim.Take != nil && claim.Take.By.ID == playerID {
		claim.Take = nil
	}
	if claim != nil && claim.Owner.ID == playerID {
		c.release(m)
	}
}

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
