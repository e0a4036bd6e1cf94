package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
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

// StrikeLimit is that of the mission, given how many modules it has and that its mode has a limit.
func (m Mission) StrikeLimit(size int) int {
	const leastStrikes, modulesPerStrike = 3, 12
	return cmp.Or(m.Strikes, FindMode(m.Mode).Strikes, max(leastStrikes, size/modulesPerStrike))
}

// Fault is why a mission cannot start. Key is the field at fault, as the config names it.
type Fault struct {
	Key string
	Err error
}

func (f Fault) Error() string { return f.Err.Error() }

// Check is the one test of whether a mission can start, for chat, the config and the control room
// alike. Its error is a Fault that quotes nothing, and so is fit for chat.
func (m Mission) Check() error {
	mode := FindMode(m.Mode)
	kinds, err := Expand(m.Modules)
	switch {
	case err != nil:
		return Fault{"modules", err}
	case mode.Untimed && slices.ContainsFunc(kinds, (*modules.Kind).Needy):
		return Fault{"modules", fmt.Errorf("a %s bomb can have no needy module; leave it out", mode.Name)}
	case m.Time != 0 && mode.CountsUp:
		return Fault{"time", errors.New("that mode has no use for time; leave it out")}
	case m.Strikes != 0 && !mode.Limited:
		return Fault{"strikes", errors.New("that mode has no use for strikes; leave it out")}
	}
	for _, kind := range Kinds() {
		if kind.Settings != nil {
			if _, err := kind.Settings.Overrides(m.Description); err != nil {
				return Fault{"description", err}
			}
		}
	}
	return nil
}

// In is the mission in a mode, without a time or strikes that the mode has no use for.
func (m Mission) In(word string) Mission {
	mode := FindMode(word)
	if mode.CountsUp || word != m.Mode && mode.Time != 0 {
		m.Time = 0
	}
	if !mode.Limited {
		m.Strikes = 0
	}
	m.Mode = word
	return m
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
