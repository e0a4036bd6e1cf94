// Package commands turns a chat line into a Command, by one table of names,
// aliases, roles and help.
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

// The commands.
const (
	Move    Name = "1 move"
	View    Name = "1 view"
	Moves   Name = "1 help"
	Manual  Name = "1 manual"
	Cancel  Name = "1 cancel"
	Explain Name = "1 explain"
	Claim   Name = "1 claim"
	Unclaim Name = "1 unclaim"
	Take    Name = "1 take"
	Mine    Name = "1 mine"
	Assign  Name = "1 assign"
	Reset   Name = "1 reset"
	Solve   Name = "1 solve"

	History     Name = "1 history"
	Player      Name = "1 player"
	Points      Name = "1 points"
	CancelTake  Name = "1 canceltake"
	VoteSolve   Name = "1 votesolve"
	VoteUnclaim Name = "1 voteunclaim"
	Steps       Name = "1 steps"
	Check       Name = "1 check"
	Hint        Name = "1 hint"

	Run         Name = "run"
	Missions    Name = "missions"
	Status      Name = "bomb status"
	Edgework    Name = "edgework"
	Modules     Name = "modules"
	Help        Name = "help"
	CancelMine  Name = "cancel"
	Unsolved    Name = "unsolved"
	Find        Name = "find"
	Manuals     Name = "manual"
	Mission     Name = "mission"
	Log         Name = "log"
	ExplainLast Name = "explain"

	Claims     Name = "claims"
	Unclaimed  Name = "unclaimed"
	ClaimAny   Name = "claimany"
	FindClaim  Name = "findclaim"
	UnclaimAll Name = "unclaim all"

	Enqueue Name = "q"
	Call    Name = "call"
	CallAll Name = "callall"
	CallNow Name = "callnow"
	Unqueue Name = "unq"
	Queue   Name = "queue"

	Notes       Name = "notes1"
	NotesAppend Name = "notes1append"
	NotesClear  Name = "notes1clear"

	Rank Name = "rank"
	Top  Name = "top"

	Vote         Name = "vote"
	VoteDetonate Name = "vote detonate"
	Practice     Name = "practice"
	Join         Name = "join"
	Teams        Name = "teams"

	Pause          Name = "bomb pause"
	Resume         Name = "bomb resume"
	Explode        Name = "bomb explode"
	AddTime        Name = "bomb add time"
	RemoveStrike   Name = "bomb remove strike"
	Stop           Name = "stop"
	Revive         Name = "bomb revive"
	SetTime        Name = "bomb set time"
	RemoveTime     Name = "bomb remove time"
	AddStrike      Name = "bomb add strike"
	SetStrikeLimit Name = "bomb set strikelimit"
	Set            Name = "bomb set"
	Settings       Name = "bomb settings"
	SolveBomb      Name = "solvebomb"
	Bench          Name = "bench"
	Unbench        Name = "unbench"
	BonusScore     Name = "bonusscore"
	ResetUser      Name = "resetuser"
)

// Role is who may use a command.
type Role string

// The roles. A regular is a mod, a VIP or a viewer with enough solves. A mod is
// a Twitch moderator or the broadcaster.
const (
	Anyone  Role = "anyone"
	Regular Role = "regular"
	Mod     Role = "mod"
)

// Spec is one row of the command table.
type Spec struct {
	Name    Name
	Aliases []string
	// Arguments shows what may follow the name.
	Arguments string
	Role      Role
	// Group is its heading in the command reference.
	Group string
	Help  string

	// Shortcuts maps other spellings to the arguments that they stand for.
	Shortcuts map[string]string
	// Numbered are spellings that module numbers follow, as in "!claim 4 5".
	Numbered []string
	// Lenient says that it only looks, asks or claims, and so may pass over extra words.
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

// table has every row. specs finds one by any spelling, and numberedSpecs by one that
// numbers follow.
var table, specs, numberedSpecs = func() (rows []Spec, plain, numbered map[string]*Spec) {
	plain, numbered = map[string]*Spec{}, map[string]*Spec{}
	for _, group := range groups {
		for _, spec := range group.rows {
			spec.Group, spec.Role = group.heading, group.role
			rows = append(rows, spec)
			for _, spelling := range slices.Concat([]string{string(spec.Name)}, spec.Aliases, slices.Collect(maps.Keys(spec.Shortcuts))) {
				plain[spelling] = &spec
			}
			for _, spelling := range spec.Numbered {
				numbered[spelling] = &spec
			}
		}
	}
	return rows, plain, numbered
}()

// Enabled reports whether a command is on, given those that are switched off.
func Enabled(name Name, disabled []Name) bool {
	return len(disabled) == 0 || !slices.Contains(disabled, name) && !slices.Contains(disabled, specs[string(name)].Needs)
}

// Table lists every command, in the order of the reference.
func Table() []Spec { return slices.Clone(table) }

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
