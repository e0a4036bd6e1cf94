// Package catalog is the one list of module kinds, and the missions built from it.
package catalog

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/clearancecode"
	"defusebot/modules/forgottenciphers"
	"defusebot/modules/internal/list"
	"defusebot/modules/modded/caesarcipher"
	"defusebot/modules/modded/connectioncheck"
	"defusebot/modules/modded/forgetmenot"
	"defusebot/modules/modded/murder"
	"defusebot/modules/modded/switches"
	"defusebot/modules/modded/twobits"
	"defusebot/modules/modded/unfaircipher"
	"defusebot/modules/needy/capacitordischarge"
	"defusebot/modules/needy/knob"
	"defusebot/modules/needy/ventinggas"
	"defusebot/modules/omegadestroyer"
	"defusebot/modules/vanilla/button"
	"defusebot/modules/vanilla/complicatedwires"
	"defusebot/modules/vanilla/keypad"
	"defusebot/modules/vanilla/maze"
	"defusebot/modules/vanilla/memory"
	"defusebot/modules/vanilla/morsecode"
	"defusebot/modules/vanilla/password"
	"defusebot/modules/vanilla/simonsays"
	"defusebot/modules/vanilla/whosonfirst"
	"defusebot/modules/vanilla/wires"
	"defusebot/modules/vanilla/wiresequence"
)

var kinds = []*modules.Kind{
	omegadestroyer.Kind,
	forgottenciphers.Kind,
	clearancecode.Kind,
	wires.Kind,
	button.Kind,
	keypad.Kind,
	simonsays.Kind,
	whosonfirst.Kind,
	memory.Kind,
	morsecode.Kind,
	complicatedwires.Kind,
	wiresequence.Kind,
	maze.Kind,
	password.Kind,
	caesarcipher.Kind,
	switches.Kind,
	connectioncheck.Kind,
	twobits.Kind,
	murder.Kind,
	unfaircipher.Kind,
	forgetmenot.Kind,
	ventinggas.Kind,
	capacitordischarge.Kind,
	knob.Kind,
}

// MaxModules is the size of the largest bomb.
const MaxModules = 101

// Kinds lists every kind.
func Kinds() []*modules.Kind { return slices.Clone(kinds) }

// IDs lists every kind's ID, for a message that says what is allowed.
func IDs() string {
	return strings.Join(list.Map(kinds, func(k *modules.Kind) string { return k.ID }), ", ")
}

// Words lists the ID and the variants of each wanted kind.
func Words(wanted func(*modules.Kind) bool) (words []string) {
	for _, kind := range list.Filter(kinds, wanted) {
		words = append(append(words, kind.ID), kind.Variants...)
	}
	return words
}

var separators = strings.NewReplacer(" ", "", "-", "", "_", "", "'", "", "’", "")

// Find returns the kind with this ID, alias, name or ID in the game, whatever its letter case
// and punctuation, or nil.
func Find(name string) *modules.Kind {
	bare := separators.Replace(name)
	matches := func(known string) bool { return strings.EqualFold(separators.Replace(known), bare) }
	for _, kind := range kinds {
		if matches(kind.ID) || matches(kind.Name) || matches(kind.GameID) || slices.ContainsFunc(kind.Aliases, matches) {
			return kind
		}
	}
	return nil
}

// FindVariant is Find for a name that can also be one of a kind's Variants, which it then returns too.
func FindVariant(name string) (kind *modules.Kind, variant string) {
	name = strings.ToLower(strings.TrimSpace(name))
	if i := slices.IndexFunc(kinds, func(k *modules.Kind) bool { return slices.Contains(k.Variants, name) }); i >= 0 {
		return kinds[i], name
	}
	return Find(name), ""
}
