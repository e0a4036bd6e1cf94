package modules

import (
	"net/url"
	"reflect"
	"slices"
	"strings"
	"time"
)

// Pool is the group that a random bomb draws a kind from.
type Pool string

// The pools, spelled as in "!run 5 vanilla".
const (
	Vanilla Pool = "vanilla"
	Mods    Pool = "mods"
)

// Kind describes one type of module. No code outside a kind's folder knows
// more about it than this.
type Kind struct {
	// ID names the kind in commands, the config and stored bombs.
	ID string
	// Aliases are other spellings of ID.
	Aliases []string
	// Name is the title of its manual.
	Name string
	// ShortName has at most 12 characters, for a small tile. Empty means Name.
	ShortName string
	// Pool is empty for a needy kind, which is never drawn with the others.
	Pool Pool
	// IgnoredByBosses says that its solve gives a boss no stage. A boss and a needy kind never give one.
	IgnoredByBosses bool
	// ShowsStrikes says that its display and its answer depend on the bomb's strikes.
	ShowsStrikes bool
	// Allowance is the time that it adds to a bomb. A boss adds it for each stage.
	Allowance time.Duration
	// Points are what solving it usually earns; a boss earns them for each stage.
	Points int

	Help Help
	// Example is the form of a move, as in "!1 cut NUMBER" or "!1 followed by tap or hold". Sent as
	// it stands, it never strikes. The same holds for every "!1" in Help and in the rules.
	Example string
	// Method says what the module is and how it is solved, with no puzzle, in at most 350 characters.
	Method string
	// Manual is the whole of the rules, a chapter at a time. It reads the data that the solver reads.
	Manual func() []Rules
	// GameID is the kind's ID in the game's own missions, such as "BigButton".
	GameID string
	// Settings is nil for a kind that has none.
	Settings *Settings
	// Variants are other words for "!practice". Each is given to Deal as its settings.
	Variants []string

	// Deal generates a puzzle, at the start of a bomb and at a mod's reset. The settings are empty
	// for the defaults, or else a result of Settings.Read or Overrides.
	Deal func(t *Turn, settings string) Module
	// Type is a nil pointer to the kind's Module. The interfaces that the pointer implements say
	// whether the kind is a Boss or a Needy.
	Type Module
	// Explain solves the "given" object of one line of "defusebot explain".
	Explain func(given []byte) (Working, error)
	// Player works out the next move from chat text alone, as a viewer with the
	// manual would. The conformance suite and the soak play with it.
	Player func(Sight) Advice
}

// New returns a blank module for a stored one to be decoded into.
func (k *Kind) New() Module { return reflect.New(reflect.TypeOf(k.Type).Elem()).Interface().(Module) }

// Boss reports whether the kind's modules are driven by other solves. A boss cannot be claimed.
func (k *Kind) Boss() bool {
	_, is := k.Type.(Boss)
	return is
}

// Needy reports whether the kind's modules are attended to, and never solved.
func (k *Kind) Needy() bool {
	_, is := k.Type.(Needy)
	return is
}

// Feeds reports whether solving a module of the kind gives a boss a stage.
func (k *Kind) Feeds() bool { return !k.IgnoredByBosses && !k.Boss() && !k.Needy() }

// IsLook reports whether a command goes to Looker.Look, and not to Module.Plan.
func (k *Kind) IsLook(command string) bool {
	word, _, _ := strings.Cut(command, " ")
	looker, looks := k.Type.(Looker)
	return word == "view" || looks && slices.Contains(looker.Looks(), word)
}

// ManualURL is the address of the kind's manual.
func (k *Kind) ManualURL() string {
	return "https://ktane.timwi.de/HTML/" + url.PathEscape(strings.ReplaceAll(k.Name, "'", "’")) + ".html"
}

// Settings lets a kind read its own part of the config and of a mission's description. Each is
// reduced to one string, which the game passes to Deal.
type Settings struct {
	// Section is the kind's table in the config.
	Section string
	// Read checks that table, whose values come as text. Its error starts with
	// the key and says what is allowed.
	Read func(table map[string]string) (string, error)
	// OverrideTag starts an override in a description, brackets included.
	OverrideTag string
	// Overrides finds every override in a description; the nth goes to the nth
	// module of the kind. Its error never quotes the description.
	Overrides func(description string) ([]string, error)
}

// Help lists a kind's moves in at most 400 characters, a line at a time, with each command in
// backquotes. The game replaces each "!1" with the module's own number. Help names no command of the
// bot's own, since a channel can switch those off.
type Help []string

// String is the help as one line of chat.
func (h Help) String() string { return strings.ReplaceAll(strings.Join(h, " "), "`", "") }

// Difficulty is how long a kind takes a person, as "!run 5 easy" spells it.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Difficulty follows from the allowance. A boss or a needy kind has none of its own.
func (k *Kind) Difficulty() Difficulty {
	switch {
	case k.Boss() || k.Needy():
		return ""
	case k.Allowance >= 10*time.Minute:
		return Hard
	case k.Allowance > time.Minute:
		return Medium
	}
	return Easy
}
