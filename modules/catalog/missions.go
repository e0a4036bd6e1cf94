package catalog

import (
	"cmp"
	"time"

	"defusebot/modules"
)

// Limits on what a mission or "!run" may ask for.
const (
	MaxTime    = 24 * time.Hour
	MaxStrikes = 99
)

// Mission is a named bomb.
type Mission struct {
	// Name is one word in lower case.
	Name string
	// Modules are entries for Resolve.
	Modules []string
	// Time and Strikes are 0 if they are to be calculated from the modules.
	Time    time.Duration
	Strikes int
	// Description may contain overrides of a kind's settings.
	Description string
	// Mode is a word of "!run", or empty for a normal bomb.
	Mode string
}

// LeastTime is that of the shortest bomb whose time follows from its modules.
const LeastTime = 5 * time.Minute

// Length is the time that the mission has, given its modules.
func (m Mission) Length(bomb []*modules.Kind) time.Duration {
	return cmp.Or(m.Time, min(max(Allowance(bomb), LeastTime), MaxTime))
}

// Party is the built-in mission of that name.
func Party() Mission {
	return Mission{Name: "party", Mode: "party", Modules: []string{"wires", "4 other easy", "2 medium"}}
}

// Missions lists the built-in missions.
func Missions() []Mission {
	return []Mission{
		Party(),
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
		{Name: "pressure", Modules: []string{
			"wires", "button", "keypad", "simon-says", "password", "venting-gas", "capacitor-discharge", "knob",
		}},
		{Name: "ladder", Modules: []string{"wires", "murder", "unfair-cipher"}},
		{Name: "codebreaker", Modules: []string{"caesar-cipher", "unfair-cipher", "forgotten-ciphers"}},
		{Name: "bosses", Modules: []string{
			"clearance-code", "forget-me-not", "wires", "button", "keypad", "simon-says", "whos-on-first", "memory",
			"morse-code", "complicated-wires", "maze", "password",
		}},
	}
}
