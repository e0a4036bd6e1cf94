// Package commands turns a chat line into a Command, by one table of names,
// aliases, roles and help.
package commands

import (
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

	Run        Name = "run"
	Missions   Name = "missions"
	Status     Name = "bomb status"
	Edgework   Name = "edgework"
	Modules    Name = "modules"
	Help       Name = "help"
	CancelMine Name = "cancel"

	Claims    Name = "claims"
	Unclaimed Name = "unclaimed"
	ClaimAny  Name = "claimany"

	Enqueue Name = "q"
	Call    Name = "call"
	CallAll Name = "callall"
	Unqueue Name = "unq"
	Queue   Name = "queue"

	Notes       Name = "notes1"
	NotesAppend Name = "notes1append"
	NotesClear  Name = "notes1clear"

	Rank Name = "rank"
	Top  Name = "top"

	Pause        Name = "bomb pause"
	Resume       Name = "bomb resume"
	Explode      Name = "bomb explode"
	AddTime      Name = "bomb add time"
	RemoveStrike Name = "bomb remove strike"
	Stop         Name = "stop"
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
}

// Usage is the command as the reference shows it.
func (s Spec) Usage() string {
	if s.Name == Move {
		return "!1 " + s.Arguments
	}
	return strings.TrimSpace("!" + string(s.Name) + " " + s.Arguments)
}

const (
	bombGroup   = "The bomb"
	moduleGroup = "A module"
	claimGroup  = "Claims"
	queueGroup  = "The queue"
	notesGroup  = "Notes"
	scoreGroup  = "Scores"
	modGroup    = "For mods"
)

var table = []Spec{
	{Run, nil, "[MISSION | COUNT [vanilla|mods|mixed]]", Anyone, bombGroup, "Starts a bomb of up to 11 modules, unless one is live. A mod may have 101, may list kinds (wires*4 maze), and may add any of: time 90m, strikes 5, seed 42, zen, timemode, [CCOverride] and its settings."},
	{Missions, nil, "", Anyone, bombGroup, "Lists the missions."},
	{Status, []string{"bomb", "bomb time"}, "", Anyone, bombGroup, "Shows the clock, strikes and solves."},
	{Edgework, nil, "", Anyone, bombGroup, "Shows batteries and holders, indicators (* is lit), port plates and the serial number."},
	{Modules, nil, "", Anyone, bombGroup, "Lists the modules by number."},
	{Help, nil, "", Anyone, bombGroup, "Says how to play."},

	{Move, nil, "MOVE", Anyone, moduleGroup, "Makes a move on module 1, and shows its display. It stops at the first strike or solve; a typo changes nothing. On a claimed module only the owner or a mod may move."},
	{View, []string{"1 zoom", "1 show", "1 tilt"}, "", Anyone, moduleGroup, "Shows its display."},
	{Moves, nil, "", Anyone, moduleGroup, "Lists its moves."},
	{Manual, nil, "", Anyone, moduleGroup, "Links to its manual."},
	{Cancel, nil, "", Anyone, moduleGroup, "Drops its waiting press. For the press's author or a mod."},
	{CancelMine, nil, "", Anyone, moduleGroup, "Drops all of your waiting presses."},
	{Explain, nil, "", Anyone, moduleGroup, "Once it is solved or the bomb is over, shows the key values, and for a strike what was entered beside what was expected."},

	{Claim, []string{"1 cv"}, "", Anyone, claimGroup, "Makes it yours, and shows it with an example move. A boss cannot be claimed."},
	{Unclaim, []string{"1 uc"}, "", Anyone, claimGroup, "Gives it up. A mod may free anyone's."},
	{Take, nil, "", Anyone, claimGroup, "Asks for another's module. It is yours unless the owner says mine or moves within a tenth of its allowance, at least 60 s."},
	{Mine, nil, "", Anyone, claimGroup, "Keeps your module after a take."},
	{Claims, nil, "", Anyone, claimGroup, "Lists who has which module."},
	{Unclaimed, nil, "", Anyone, claimGroup, "Lists the free modules."},
	{ClaimAny, nil, "", Anyone, claimGroup, "Claims the quickest free module."},

	{Enqueue, nil, "[NAME] !1 MOVE", Anyone, queueGroup, "Holds a move until it is called, which is how solves are paced for a boss. NAME is up to 12 letters or digits."},
	{Call, nil, "[NAME | !1]", Anyone, queueGroup, "Runs the oldest queued move, or the oldest with that name or module, as its author's."},
	{CallAll, nil, "", Anyone, queueGroup, "Runs the queued moves in order. It stops at a strike."},
	{Unqueue, nil, "[NAME | !1]", Anyone, queueGroup, "Drops your queued moves, or those with that name or module. A mod who names some drops anyone's."},
	{Queue, nil, "", Anyone, queueGroup, "Lists the queued moves."},

	{Notes, nil, "[TEXT]", Anyone, notesGroup, "Shows or replaces a shared note of up to 400 characters. There are four, !notes1 to !notes4, cleared with the bomb."},
	{NotesAppend, nil, "TEXT", Anyone, notesGroup, "Adds to a note."},
	{NotesClear, nil, "", Anyone, notesGroup, "Empties a note."},

	{Rank, nil, "[NAME]", Anyone, scoreGroup, "Shows a player's rank, points, solves and strikes in this channel."},
	{Top, nil, "", Anyone, scoreGroup, "Lists the best players."},

	{Assign, nil, "NAME", Mod, modGroup, "Gives module 1 to a player."},
	{Reset, nil, "", Mod, modGroup, "Deals an unsolved module afresh. The claim stays; its waiting and queued moves go."},
	{Solve, nil, "", Mod, modGroup, "Solves it, for no points."},
	{Pause, nil, "", Mod, modGroup, "Stops every clock and refuses moves."},
	{Resume, []string{"bomb unpause"}, "", Mod, modGroup, "Lifts a mod's pause. Anyone may lift the pause after a restart."},
	{Explode, nil, "", Mod, modGroup, "Ends the bomb."},
	{AddTime, nil, "TIME", Mod, modGroup, "Adds time to the clock, such as 5m or 1h30m."},
	{RemoveStrike, nil, "", Mod, modGroup, "Takes back the last strike and refunds its points. Once the bomb is over, it only refunds them."},
	{Stop, nil, "", Mod, modGroup, "Drops every waiting and queued move. Between bombs, it calls off an automatic next one."},
}

var specs = func() map[string]*Spec {
	byName := map[string]*Spec{}
	for i, spec := range table {
		byName[string(spec.Name)] = &table[i]
		for _, alias := range spec.Aliases {
			byName[alias] = &table[i]
		}
	}
	return byName
}()

// Table lists every command, in the order of the reference.
func Table() []Spec { return slices.Clone(table) }

// Lookup finds a command by its name or an alias, with or without the "!".
func Lookup(name string) (Spec, bool) {
	typed := strings.ToLower(strings.Join(strings.Fields(name), " "))
	spec, ok := specs[strings.TrimPrefix(typed, "!")]
	if !ok {
		return Spec{}, false
	}
	return *spec, true
}
