// Package omegadestroyer is mythers45's OmegaDestroyer: an 8-digit password
// that changes every 2 seconds, behind a scrambled quadratic and three ciphers.
package omegadestroyer

import (
	"time"

	"defusebot/modules"
)

const (
	points      = 40
	mwythPoints = 80
)

// Kind is OmegaDestroyer.
var Kind = &modules.Kind{
	ID:              "omegadestroyer",
	Aliases:         []string{"omega"},
	Name:            "OmegaDestroyer",
	Pool:            modules.Mods,
	Allowance:       60 * time.Minute,
	IgnoredByBosses: true,
	Help: "!1 watch [2-10] posts the next readings | !1 12345678 submit at 366 enters a password and submits it at t=366 | " +
		"!1 press 3 5, clear, split [at T], mute, submit, in any mix | !1 time | !1 displays | " +
		"!1 hold tl for 3 then press br resets it fully (11 starts MWYTH) | in MWYTH: !1 pains, and !1 ez after a strike",
	Example: "watch",
	Looks:   []string{"watch", "time", "displays"},
	Deal: func(t *modules.Turn, _ string) modules.Module {
		m := &module{}
		m.deal(t)
		return m
	},
	New:     func() modules.Module { return &module{} },
	Explain: explainGiven,
	Player:  player,
}
