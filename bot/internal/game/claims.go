package game

import (
	"regexp"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

type (
	// Claim makes a module the actor's.
	Claim struct{ onUnsolved }
	// ClaimAny claims the quickest free module of a pool or a kind, or of any. With All
	// it goes on up to the limit.
	ClaimAny struct {
		onLiveBomb
		All  bool
		Pool modules.Pool
		Kind string
	}
	// Unclaim gives a module up.
	Unclaim struct{ onUnsolved }
	// UnclaimAll gives up all of the actor's modules.
	UnclaimAll struct{ onLiveBomb }
	// Take asks for another's module.
	Take struct{ onUnsolved }
	// CancelTake withdraws a Take.
	CancelTake struct{ onUnsolved }
	// Mine keeps a module after a Take.
	Mine struct{ onUnsolved }
	// Assign gives a module to the player of that name.
	Assign struct {
		onUnsolved
		Name string
	}
)

func (Claim) apply(g *Game, r request) error { return g.claims.Claim(r.module, r.Actor) }

func (Unclaim) apply(g *Game, r request) error { return g.claims.Unclaim(r.module, r.Actor) }

func (Take) apply(g *Game, r request) error { return g.claims.Take(r.module, r.Actor) }

func (CancelTake) apply(g *Game, r request) error { return g.claims.CancelTake(r.module, r.Actor) }

func (Mine) apply(g *Game, r request) error { return g.claims.Mine(r.module, r.Actor) }

func (a ClaimAny) apply(g *Game, r request) error {
	for claimed := 0; claimed == 0 || a.All; claimed++ {
		module, found := g.quickestFree(func(s *bomb.Slot) bool {
			return (a.Pool == "" || s.Kind.Pool == a.Pool) && isNamed(s.Kind, a.Kind) && !g.claims.Bars(s.Number, r.ID)
		})
		var err error = event.NoneFree
		if found {
			err = g.claims.Claim(module, r.Actor)
		}
		if err != nil && claimed > 0 {
			break
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (r *round) quickestFree(wanted func(*bomb.Slot) bool) (quickest event.Module, found bool) {
	for _, s := range r.bomb.Slots {
		if (!found || s.Kind.Allowance < quickest.Kind.Allowance) && r.listed(s).Free() && wanted(s) {
			quickest, found = s.Module, true
		}
	}
	return quickest, found
}

func (UnclaimAll) apply(g *Game, r request) error {
	held := g.claims.Held(r.Player)
	if len(held) == 0 {
		return event.NoClaims
	}
	for _, module := range held {
		if err := g.claims.Unclaim(g.slot(module).Module, r.Actor); err != nil {
			return err
		}
	}
	return nil
}

func (a Assign) apply(g *Game, r request) error {
	player, ok := g.playerOrLogin(a.Name)
	if !ok {
		return event.NoLogin
	}
	return g.claims.Assign(r.module, player, r.Player)
}

var login = regexp.MustCompile(`^\w{1,25}$`)

// playerOrLogin gives a player with no ID for a login that chat has not seen.
func (g *Game) playerOrLogin(name string) (viewer.Player, bool) {
	name = strings.TrimPrefix(name, "@")
	if player, seen := g.world.FindPlayer(name); seen {
		return player, true
	}
	return viewer.Player{Login: name}, login.MatchString(name)
}
