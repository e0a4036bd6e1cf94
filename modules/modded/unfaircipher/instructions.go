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
	instructions = strings.Fields("PCR PCG PCB SUB MIT PRN CHK BOB REP EAT STR IKE")
	colours      = []string{red, green, blue}
	primes       = []int{2, 3, 5, 7, 11, 13, 17, 19}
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

func (s stage) press() press {
	switch s.instruction {
	case "PCR", "PCG", "PCB":
		return press{button: strings.ToLower(s.instruction[2:])}
	case "SUB":
		return press{outer, []int{0, 11, 22, 33, 44, 55}}
	case "MIT":
		return press{inner, endingIn((s.id%10 + s.colouredPresses() + len(s.earlier) + 1) % 10)}
	case "PRN", "CHK":
		return press{button: wording.Either(slices.Contains(primes, s.id%20) == (s.instruction == "PRN"), inner, outer)}
	case "STR", "IKE":
		return press{button: colours[s.strikes%len(colours)]}
	case "REP", "EAT":
		if len(s.earlier) > 0 {
			return press{button: s.earlier[len(s.earlier)-1]}
		}
	}
	return press{button: inner}
}

// rule says how the press follows, without naming it.
func (s stage) rule() string {
	switch s.instruction {
	case "PCR", "PCG", "PCB":
		return "the colour of its last letter"
	case "SUB":
		return "outer, when both digits of the seconds match"
	case "MIT":
		return fmt.Sprintf("inner, when the seconds end like ID %d + %d coloured presses + stage %d", s.id, s.colouredPresses(), len(s.earlier)+1)
	case "PRN":
		return fmt.Sprintf("inner if %d mod 20 is prime, else outer", s.id)
	case "CHK":
		return fmt.Sprintf("outer if %d mod 20 is prime, else inner", s.id)
	case "STR", "IKE":
		return fmt.Sprintf("%d strikes mod 3, where 0 1 2 are r g b", s.strikes)
	case "REP", "EAT":
		return wording.Either(len(s.earlier) > 0, "the last button again, at any time", "inner, as no button came before")
	}
	return "inner"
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
