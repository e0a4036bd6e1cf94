// Package clearancecode is Clearance Code, a boss that asks for a code after
// each solve of another module.
package clearancecode

import (
	"time"

	"defusebot/modules"
)

// Kind is Clearance Code.
var Kind = &modules.Kind{
	ID:              "clearance-code",
	Aliases:         []string{"cc"},
	Name:            "Clearance Code",
	Pool:            modules.Mods,
	Boss:            true,
	IgnoredByBosses: true,
	Allowance:       time.Minute,
	Help: "The ring reads clockwise from the top, and [ ] is lit. Each solve of another module shuffles it: " +
		"enter the code before the next solve, with !1 submit 8223 or just !1 8223 (A to F are 10 to 15). " +
		"After a strike, 5@3 means that 5 was at position 3; the top is 0. " +
		"It ignores OmegaDestroyer and other Clearance Codes.",
	Example: "submit 8223",
	Settings: &modules.Settings{
		Section:     "clearance_code",
		Read:        readConfig,
		OverrideTag: overrideTag,
		Overrides:   readOverrides,
	},
	Deal:    deal,
	New:     func() modules.Module { return &module{} },
	Explain: explainGiven,
	Player:  player,
}
