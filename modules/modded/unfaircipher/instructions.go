package unfaircipher

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const stages = 4

// The buttons.
const (
	red    = "r"
	green  = "g"
	blue   = "b"
	inner  = "inner"
	outer  = "outer"
	screen = "screen"
)

var (
	colours     = []string{red, green, blue}
	colourNames = map[string]string{red: "red", green: "green", blue: "blue"}
	primes      = []int{2, 3, 5, 7, 11, 13, 17, 19}
	doubles     = []int{0, 11, 22, 33, 44, 55}
)

// meaning is a row of the table of instructions.
type meaning struct {
	names []string
	// rule has in braces each value that a hint fills in.
	rule  string
	press func(stage) press
}

// meanings are in the order that a deal draws from.
var meanings = []meaning{
	{[]string{"PCR", "PCG", "PCB"}, "r, g or b, like its last letter", func(s stage) press { return press{button: strings.ToLower(s.instruction[2:])} }},
	{[]string{"SUB"}, "outer, when the seconds are any one of " + twoDigits(doubles), func(stage) press { return press{outer, doubles} }},
	{[]string{"MIT"}, "inner, when the seconds end in ({ID} + {stage} + {earlier colours}) mod 10", func(s stage) press {
		return press{inner, endingIn((s.id%10 + s.number() + s.colouredPresses()) % 10)}
	}},
	primeMeaning("PRN", inner, outer),
	primeMeaning("CHK", outer, inner),
	{[]string{"BOB"}, inner, func(stage) press { return press{button: inner} }},
	{[]string{"REP", "EAT"}, "the previous button at any time, or inner in stage 1", func(s stage) press {
		if len(s.earlier) == 0 {
			return press{button: inner}
		}
		return press{button: s.earlier[len(s.earlier)-1]}
	}},
	{[]string{"STR", "IKE"}, "r if {strikes} mod 3 is 0, g if it is 1, b if it is 2", func(s stage) press { return press{button: colours[s.strikes%len(colours)]} }},
}

func primeMeaning(name, prime, otherwise string) meaning {
	rule := fmt.Sprintf("%s if {ID} mod 20 is one of %s, else %s", prime, wording.Integers(primes, " "), otherwise)
	return meaning{[]string{name}, rule, func(s stage) press {
		return press{button: wording.Either(slices.Contains(primes, s.id%20), prime, otherwise)}
	}}
}

var (
	instructions  = slices.Concat(list.Map(meanings, func(m meaning) []string { return m.names })...)
	withoutValues = strings.NewReplacer("{", "", "}", "")
)

// press is a button, and the seconds at which it is right. Without any, it always is.
type press struct {
	button  string
	seconds []int
}

func (p press) allows(button string, seconds int) bool {
	return button == p.button && (p.seconds == nil || slices.Contains(p.seconds, seconds))
}

func (p press) String() string {
	return p.button + wording.Optional(p.seconds != nil, " at "+twoDigits(p.seconds))
}

func twoDigits(seconds []int) string {
	return wording.List(seconds, " ", func(_, second int) string { return fmt.Sprintf("%02d", second) })
}

func endingIn(digit int) []int {
	return []int{digit, digit + 10, digit + 20, digit + 30, digit + 40, digit + 50}
}

// stage is all that decides one press.
type stage struct {
	instruction string
	id, strikes int
	// earlier has the buttons of the stages before it.
	earlier []string
}

func (s solution) stage(earlier []string) stage {
	return stage{s.instructions[len(earlier)], s.ID, s.Strikes, earlier}
}

func (s stage) colouredPresses() int {
	return len(list.Filter(s.earlier, func(button string) bool { return slices.Contains(colours, button) }))
}

func (s stage) number() int { return len(s.earlier) + 1 }

// meaning is BOB's for letters that are no instruction, which a miscopied screen can give.
func (s stage) meaning() meaning {
	for _, m := range meanings {
		if slices.Contains(m.names, s.instruction) {
			return m
		}
	}
	return stage{instruction: "BOB"}.meaning()
}

func (s stage) press() press { return s.meaning().press(s) }

// rule says how the press follows, with this stage's values.
func (s stage) rule() string {
	return strings.NewReplacer(
		"{ID}", fmt.Sprint("ID ", s.id),
		"{stage}", fmt.Sprint("stage ", s.number()),
		"{earlier colours}", wording.Count(s.colouredPresses(), "earlier colour", "earlier colours"),
		"{strikes}", wording.Count(s.strikes, "strike", "strikes"),
	).Replace(s.meaning().rule)
}

// bobSolves reports whether the instruction BOB solves the module on this bomb.
func (p puzzle) bobSolves() bool {
	return p.Edgework.Batteries == 2 && slices.Equal(p.Edgework.Lit, []string{"BOB"}) && len(p.Edgework.Unlit) == 0
}

// endsAt reports whether the stage with this index is the last.
func (s solution) endsAt(i int) bool {
	return i == stages-1 || s.instructions[i] == "BOB" && s.bobSolves()
}

// remaining lists the stages that follow the pressed buttons, as each is read.
func (s solution) remaining(pressed []string, read func(*stage)) (left []stage) {
	for pressed = slices.Clone(pressed); ; {
		next := s.stage(pressed)
		read(&next)
		left = append(left, next)
		if s.endsAt(len(pressed)) {
			return left
		}
		pressed = append(pressed, next.press().button)
	}
}

func asWritten(*stage) {}

func moveFor(left []stage) string {
	return wording.List(left, "; ", func(_ int, s stage) string { return s.press().String() })
}
