package catalog

import (
	"time"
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
