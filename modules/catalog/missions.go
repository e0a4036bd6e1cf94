package catalog

import (
	"math/rand/v2"
	"slices"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
)

// DefaultMission is what "!run" starts unless the config says otherwise.
const DefaultMission = "welcome"

// Limits on what a mission or "!run" may ask for.
const (
	MaxTime    = 24 * time.Hour
	MaxStrikes = 99
)

// Mission is a named bomb.
type Mission struct {
	// Name is one word in lower case.
	Name string
	// Modules are entries for Expand.
	Modules []string
	// Time and Strikes are 0 if they are to be calculated from the modules.
	Time    time.Duration
	Strikes int
	// Description may contain overrides of a kind's settings.
	Description string
}

// Missions lists the built-in missions.
func Missions() []Mission {
	return []Mission{
		{Name: "welcome", Modules: []string{"omegadestroyer", "forgotten-ciphers", "clearance-code", "wires", "button", "keypad"}},
		{Name: "starter", Modules: []string{"wires", "button", "keypad"}},
		{Name: "classic", Modules: []string{
			"wires", "button", "keypad", "simon-says", "whos-on-first", "memory", "morse-code",
			"complicated-wires", "wire-sequence", "maze", "password",
		}},
		{Name: "clearance", Modules: []string{
			"clearance-code", "wires", "button", "keypad", "simon-says", "whos-on-first", "memory",
			"morse-code", "complicated-wires", "maze", "password",
		}},
		{Name: "showcase", Modules: []string{"omegadestroyer", "forgotten-ciphers", "clearance-code"}},
	}
}

// Draw picks a random bomb from a pool, or from all kinds if pool is empty. It has at most one
// boss, and only with a module that gives it a stage. It is sorted by kind, which keeps the
// list of a large bomb within one chat message.
func Draw(r *rand.Rand, size int, pool modules.Pool) []*modules.Kind {
	for {
		choices := slices.DeleteFunc(Kinds(), func(k *modules.Kind) bool { return pool != "" && k.Pool != pool })
		bomb := make([]*modules.Kind, size)
		for i := range bomb {
			if bomb[i] = draw.One(r, choices); bomb[i].Boss {
				choices = slices.DeleteFunc(choices, isBoss)
			}
		}
		if !slices.ContainsFunc(bomb, isBoss) || slices.ContainsFunc(bomb, feeds) {
			slices.SortFunc(bomb, func(a, b *modules.Kind) int { return slices.Index(kinds, a) - slices.Index(kinds, b) })
			return bomb
		}
	}
}

func isBoss(k *modules.Kind) bool { return k.Boss }

func feeds(k *modules.Kind) bool { return !k.IgnoredByBosses }
