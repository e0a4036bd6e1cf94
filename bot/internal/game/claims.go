package game

import (
	"regexp"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

type (
	// Claim makes a module the actor's.
	Claim struct{ onUnsolved }
	// ClaimAny claims the quickest free module.
	ClaimAny struct{ onLiveBomb }
	// Unclaim gives a module up.
	Unclaim struct{ onUnsolved }
	// Take asks for another's module.
	Take struct{ onUnsolved }
	// Mine keeps a module after a Take.
	Mine struct{ onUnsolved }
	// Assign gives a module to the player of that name.
	Assign struct {
		onUnsolved
		Name string
	}
)

func (Claim) apply(g *Game, r request) error { return g.claims.Claim(r.module, r.Player) }

func (Unclaim) apply(g *Game, r request) error { return g.claims.Unclaim(r.module, r.Actor) }

func (Take) apply(g *Game, r request) error { return g.claims.Take(r.module, r.Player) }

func (Mine) apply(g *Game, r request) error { return g.claims.Mine(r.module, r.Player) }

func (ClaimAny) apply(g *Game, r request) error {
	module, found := g.quickestFree()
	if !found {
		return event.NoneFree
	}
	return g.claims.Claim(module, r.Player)
}

func (r *round) quickestFree() (quickest event.Module, found bool) {
	for _, s := range r.bomb.Slots {
		if (!found || s.Kind.Allowance < quickest.Kind.Allowance) && r.listed(s).Free() {
			quickest, found = s.Module, true
		}
	}
	return quickest, found
}

var login = regexp.MustCompile(`^\w{1,25}$`)

func (a Assign) apply(g *Game, r request) error {
	name := strings.TrimPrefix(a.Name, "@")
	player, seen := g.world.FindPlayer(name)
	if !seen {
		if player = (viewer.Player{Login: name}); !login.MatchString(name) {
			return event.NoLogin
		}
	}
	return g.claims.Assign(r.module, player, r.Player)
}
