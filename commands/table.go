// Package commands turns a chat line into a Command, by one table of names,
// aliases, levels and help.
package commands

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Name is a command as typed, without the "!". A leading "1" stands for any
// module's number.
type Name string

// Level is a viewer's rank. Each level may do all that the ones below it may.
type Level int

// The levels. Their numbers are stored with queued moves. A regular is a VIP, or a viewer with enough solves.
const (
	Newcomer Level = iota
	Regular
	Mod
	Broadcaster
)

// String is the word for those of this level or higher, as the config has it.
func (l Level) String() string { return [...]string{"anyone", "regular", "mod", "broadcaster"}[l] }

// Target is what has to be there for a command to work on. The zero Target is the channel.
type Target int

// The targets, from the least demanding.
const (
	AnyBomb Target = iota + 1
	LiveBomb
	AnyModule
	UnsolvedModule
)

// Spec is one row of the command table.
type Spec struct {
	Name    Name
	Aliases []string
	// Arguments shows what may follow the name.
	Arguments string
	// Level is the least that may use it.
	Level  Level
	Target Target
	// Asks says that it only asks. It is then open to those who may not play, passes over extra
	// words, and needs no write to the disk.
	Asks bool
	// Open says that who may use it depends on its arguments, so that its function checks that itself.
	Open bool
	// Turns says that it is about who may move and when, which only a bomb with owners needs.
	Turns bool
	// Group is its heading in the command reference.
	Group string
	Help  string

	// Shortcuts maps other spellings to the arguments that they stand for.
	Shortcuts map[string]string
	// Numbered are spellings that module numbers follow, as in "!claim 4 5".
	Numbered []string
	// Lenient says that it passes over extra words, although it changes the game.
	Lenient bool
	// Needs is another command, which takes this one with it when it is switched off.
	Needs Name
}

// Usage is the command as the reference shows it.
func (s Spec) Usage() string {
	if s.Name == Move {
		return "!1 " + s.Arguments
	}
	return strings.TrimSpace("!" + string(s.Name) + " " + s.Arguments)
}

// table has every row. specs finds a row by any spelling, and numberedSpecs by a spelling that
// numbers follow.
var (
	table                []*Spec
	specs, numberedSpecs = map[string]*Spec{}, map[string]*Spec{}
)

// group is a heading of the command reference, and what the commands under it have in common.
type group struct {
	heading string
	level   Level
	turns   bool
}

func (g group) add(spec Spec) Name {
	spec.Group, spec.Level = g.heading, max(g.level, spec.Level)
	spec.Turns = spec.Turns || g.turns
	table = append(table, &spec)
	for _, spelling := range slices.Concat([]string{string(spec.Name)}, spec.Aliases, slices.Collect(maps.Keys(spec.Shortcuts))) {
		specs[spelling] = &spec
	}
	for _, spelling := range spec.Numbered {
		numberedSpecs[spelling] = &spec
	}
	return spec.Name
}

// Spec is the command's row.
func (n Name) Spec() *Spec { return specs[string(n)] }

// Enabled reports whether a command is on, given those that are switched off.
func Enabled(name Name, disabled []Name) bool {
	return len(disabled) == 0 || !slices.Contains(disabled, name) && !slices.Contains(disabled, name.Spec().Needs)
}

// Table lists every command, in the order of the reference.
func Table() []*Spec { return slices.Clone(table) }

// Split cuts a text such as "top 1 claim" into the longest spellings of commands that it holds.
func Split(text string) (spellings []string) {
	for typed := strings.Fields(strings.ReplaceAll(text, "!", " ")); len(typed) > 0; {
		length := min(len(typed), longestSpelling)
		for ; length > 1; length-- {
			if _, found := Lookup(strings.Join(typed[:length], " ")); found {
				break
			}
		}
		spellings, typed = append(spellings, strings.Join(typed[:length], " ")), typed[length:]
	}
	return spellings
}

// Lookup finds a command by its name or an alias, with or without the "!".
func Lookup(name string) (Spec, bool) {
	typed := strings.ToLower(strings.Join(strings.Fields(name), " "))
	typed = strings.TrimPrefix(typed, "!")
	spec := cmp.Or(specs[typed], numberedSpecs[typed])
	if spec == nil {
		return Spec{}, false
	}
	return *spec, true
}
