// Package claims says who owns which module, and how a module changes hands.
package claims

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

// Host is the game around the claims.
type Host interface {
	event.Emitter
	// Now is the real time played.
	Now() time.Duration
	// ClaimLimit is how many modules a player may hold.
	ClaimLimit() int
	// GuardRails reports whether they are on for the bomb, and GuardsWork whether the channel has them.
	GuardRails() bool
	GuardsWork() bool
	Pending(module int, playerID string) Pending
}

// Pending is what a player has under way on a module. HeldBack says that a boss keeps their Queued move from running.
type Pending struct{ Queued, HeldBack, Waiting bool }

// Claims are those of one bomb, by module number. Their JSON is a stored format.
type Claims struct {
	ByModule map[int]*Claim `json:"modules"`
	// Former has each free module's last claim, so that letting go and claiming again
	// does not make an old claim new.
	Former map[int]former `json:"former,omitempty"`
	// Barred has the IDs of the players whom a mod has unclaimed.
	Barred map[int][]string `json:"barred,omitempty"`
	host   Host
}

// Claim is a module's owner, and whoever has asked for it.
type Claim struct {
	// Owner has no ID while it is a login that a mod assigned and chat has not seen.
	Owner viewer.Player `json:"owner"`
	Take  *Take         `json:"take,omitempty"`
	// Since is the time played at which it began.
	Since time.Duration `json:"since,omitempty"`
	Needy bool          `json:"needy,omitempty"`
}

// former is a claim that has ended, and how long it was held.
type former struct {
	OwnerID string        `json:"owner_id"`
	Held    time.Duration `json:"held"`
}

// New returns claims with every module free.
func New(host Host) *Claims {
	return &Claims{ByModule: map[int]*Claim{}, Former: map[int]former{}, Barred: map[int][]string{}, host: host}
}

// Owner is a module's owner, or nil.
func (c *Claims) Owner(module int) *viewer.Player {
	if claim := c.ByModule[module]; claim != nil {
		return new(claim.Owner)
	}
	return nil
}

// OwnerID is empty for a module that has no owner whom chat has seen.
func (c *Claims) OwnerID(module int) string {
	if claim := c.ByModule[module]; claim != nil {
		return claim.Owner.ID
	}
	return ""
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
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.ByModule)), func(module int) bool { return !c.Owns(module, player) })
}

// Recognise fills in an owner who was assigned unseen, or has a new name.
func (c *Claims) Recognise(module int, player viewer.Player) {
	if c.Owns(module, player) {
		c.ByModule[module].Owner = player
	}
}

// CheckMove refuses a move on a module that another has claimed, unless a mod makes it
// or the module is needy.
func (c *Claims) CheckMove(m event.Module, by viewer.Actor) error {
	if by.IsMod() || m.Needy() {
		return nil
	}
	return c.checkNotAnothers(m, by.Player)
}

func (c *Claims) checkNotAnothers(m event.Module, player viewer.Player) error {
	if claim := c.ByModule[m.Number]; claim != nil && !c.Owns(m.Number, player) {
		return chat.Refuse("%s is claimed by %s", m.Tag(), claim.Owner.PublicName()).Advise(commands.Take, ". Ask for it with %s", m.Command("take"))
	}
	return nil
}

// Bars reports whether a mod has unclaimed the player from a module.
func (c *Claims) Bars(module int, playerID string) bool {
	return slices.Contains(c.Barred[module], playerID)
}

// CheckMayOwn refuses a boss, a player whom a mod has unclaimed, and a claim past the
// limit. Needy modules do not count, nor does one module with a move queued.
func (c *Claims) CheckMayOwn(m event.Module, player viewer.Player) error {
	switch {
	case m.Kind.Boss():
		return sharedByAll(m)
	case c.Bars(m.Number, player.ID):
		return chat.Refuse("a mod or a vote took %s from you, so you cannot have it again", m.Tag()).Advise(commands.ClaimAny, ". Try !claimany")
	}
	held := slices.DeleteFunc(c.Held(player), func(module int) bool { return c.ByModule[module].Needy })
	limit := c.host.ClaimLimit()
	if slices.ContainsFunc(held, func(module int) bool { return c.host.Pending(module, player.ID).Queued }) {
		limit++
	}
	if len(held) >= limit && !m.Needy() {
		return chat.Refuse("you already have %s. Solve one", chat.Count(len(held), "claim")).Advise(commands.Unclaim, ", or give one up with !%d unclaim", held[0])
	}
	return nil
}

func sharedByAll(m event.Module) error {
	return chat.Refuse("%s is a boss, which everyone shares: it cannot be claimed", m.Tag())
}

// Claim gives a free module to the actor. Claiming one's own module again answers a take.
func (c *Claims) Claim(m event.Module, by viewer.Actor) error {
	if c.Owns(m.Number, by.Player) {
		c.Answer(m, by.Player)
	} else if err := cmp.Or(c.checkNotAnothers(m, by.Player), c.CheckMayOwn(m, by.Player)); err != nil {
		return err
	} else {
		c.set(m, by.Player)
	}
	c.host.Emit(by.Player, m, &event.Claimed{})
	return nil
}

// ClaimQuietly claims a module if it is free and the actor may have it, and emits nothing.
func (c *Claims) ClaimQuietly(m event.Module, by viewer.Actor) {
	if c.ByModule[m.Number] == nil && c.CheckMayOwn(m, by.Player) == nil {
		c.set(m, by.Player)
	}
}

func (c *Claims) set(m event.Module, owner viewer.Player) {
	claim := &Claim{Owner: owner, Since: c.host.Now(), Needy: m.Needy()}
	if last := c.Former[m.Number]; last.OwnerID == owner.ID {
		claim.Since -= last.Held
	}
	c.ByModule[m.Number] = claim
	delete(c.Former, m.Number)
}

func (c *Claims) give(m event.Module, to viewer.Actor) {
	c.set(m, to.Player)
	c.host.Emit(to.Player, m, &event.Claimed{})
}

// Assign is a mod's order, so no limit binds it.
// A player with no ID is a login that chat has not seen.
func (c *Claims) Assign(m event.Module, to, by viewer.Player) error {
	if m.Kind.Boss() {
		return sharedByAll(m)
	}
	c.Barred[m.Number] = slices.DeleteFunc(c.Barred[m.Number], func(id string) bool { return id == to.ID })
	c.set(m, to)
	if to.ID == "" {
		c.host.Emit(by, m, &event.Released{Reserved: true})
	} else {
		c.host.Emit(to, m, &event.Claimed{})
	}
	return nil
}

// Unclaim is for the owner or a mod.
func (c *Claims) Unclaim(m event.Module, by viewer.Actor) error {
	switch claim := c.ByModule[m.Number]; {
	case claim == nil:
		return chat.Refuse("%s is not claimed", m.Tag())
	case c.Owns(m.Number, by.Player):
		c.release(m)
	case by.IsMod():
		c.Bar(m, claim.Owner)
	default:
		return chat.Refuse("only %s or a mod can unclaim %s", claim.Owner.PublicName(), m.Tag())
	}
	return nil
}

// Bar ends a player's claim and take on a module, and keeps them from claiming it again.
func (c *Claims) Bar(m event.Module, player viewer.Player) {
	c.Barred[m.Number] = append(c.Barred[m.Number], player.ID)
	c.Evict(m, player)
}

// release passes a module on to whoever has asked for it, or else frees it.
func (c *Claims) release(m event.Module) {
	claim := c.ByModule[m.Number]
	if claim.Take != nil && c.CheckMayOwn(m, claim.Take.By.Player) == nil {
		c.give(m, claim.Take.By)
		return
	}
	c.Forget(m.Number)
	c.Former[m.Number] = former{claim.Owner.ID, c.host.Now() - claim.Since}
	c.host.Emit(viewer.Player{}, m, &event.Released{})
}

// Forget ends a module's claim and take, and emits nothing.
func (c *Claims) Forget(module int) { delete(c.ByModule, module) }

// ForgetPlayer drops what is remembered of a player who has been evicted.
func (c *Claims) ForgetPlayer(player viewer.Player) {
	maps.DeleteFunc(c.Former, func(_ int, last former) bool { return last.OwnerID == player.ID })
	for module, barred := range c.Barred {
		c.Barred[module] = slices.DeleteFunc(barred, func(id string) bool { return id == player.ID })
	}
}

// Evict ends a player's claim and take on a module.
func (c *Claims) Evict(m event.Module, player viewer.Player) {
	if c.Asks(m.Number, player.ID) {
		c.ByModule[m.Number].Take = nil
	}
	if c.Owns(m.Number, player) {
		c.release(m)
	}
}
