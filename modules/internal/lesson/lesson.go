// Package lesson builds the exercises of a Lesson, and traces a wrong value to its slip.
package lesson

import (
	"slices"
	"strings"
	"unicode"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// Answer names the last exercise of a lesson.
const Answer = "answer"

// Exercise has the right values in the order of preference.
func Exercise(name, section, method string, values []string, usual ...Slip) modules.Exercise {
	return modules.Exercise{
		Name: name, Section: section, Method: method, Values: values,
		Slip: func(entered string) string { return Trace(entered, values, usual...) },
	}
}

// Last is the Exercise named Answer. It also takes each value after the verb of its move.
func Last(verb, section, method string, values []string, usual ...Slip) modules.Exercise {
	e := Exercise(Answer, section, method, values, usual...)
	e.Values = slices.Concat(values, list.Map(values, func(value string) string { return verb + " " + value }))
	e.Slip = func(entered string) string { return Trace(strings.TrimPrefix(entered, verb), values, usual...) }
	return e
}

// Of is a Lesson whose exercises need no time.
func Of(move string, exercises ...modules.Exercise) (modules.Lesson, error) {
	return modules.Lesson{Exercises: exercises, Move: move}, nil
}

// Values lists the right values of an Exercise.
func Values(values ...string) []string { return values }

// Slip is a usual mistake, with the value that it gives on one puzzle.
type Slip struct {
	// Clause names the mistake, as in "the serial read as even".
	Clause string
	Value  string
}

// Usual is a Slip.
func Usual(clause, value string) Slip { return Slip{clause, value} }

// Spelt is one Slip for each spelling of its value.
func Spelt(clause string, values ...string) []Slip {
	return list.Map(values, func(value string) Slip { return Slip{clause, value} })
}

// Trace names the first usual slip that gives exactly a wrong value, or else a slip of the
// pen. It returns "" for a right value, and for one that nothing explains.
func Trace(entered string, right []string, usual ...Slip) string {
	entered = Plain(entered)
	for _, value := range right {
		if entered == Plain(value) {
			return ""
		}
	}
	for _, slip := range usual {
		if entered != "" && entered == Plain(slip.Value) {
			return slip.Clause
		}
	}
	for _, value := range right {
		if clause := miscopied([]rune(entered), []rune(Plain(value))); clause != "" {
			return clause
		}
	}
	return ""
}

// TracePart names the first usual slip whose value has the presses that struck. The test is
// strings.HasPrefix or strings.Contains, since a strike ends a move before all of it is seen.
func TracePart(entered string, has func(value, part string) bool, usual ...Slip) string {
	for _, slip := range usual {
		if has(Plain(slip.Value), Plain(entered)) {
			return slip.Clause
		}
	}
	return ""
}

// shortestCopied is the length below which most wrong values are one character off by chance.
const shortestCopied = 3

func miscopied(entered, right []rune) string {
	if len(entered) != len(right) || len(right) < shortestCopied {
		return ""
	}
	var wrong []int
	for i := range right {
		if entered[i] != right[i] {
			wrong = append(wrong, i)
		}
	}
	noun := wording.Either(strings.Trim(string(right), "0123456789") == "", "digit", "character")
	switch {
	case len(wrong) == 1:
		return "one wrong " + noun
	case len(wrong) == 2 && entered[wrong[0]] == right[wrong[1]] && entered[wrong[1]] == right[wrong[0]]:
		return "two " + noun + "s swapped"
	}
	return ""
}

// Plain is a value as the game compares it: in lower case, without spaces and commas.
func Plain(value string) string {
	return strings.Map(func(r rune) rune {
		if r == ',' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, value)
}

// OtherParity is the slip of taking an odd serial for even, or an even one for odd.
func OtherParity(e modules.Edgework, solve func(modules.Edgework) string) Slip {
	e.Serial = e.Serial[:len(e.Serial)-1] + wording.Either(e.SerialOdd(), "0", "1")
	return Usual("the serial read as "+wording.Parity(e), solve(e))
}

// Holders is the slip of counting battery holders for batteries.
func Holders(e modules.Edgework, solve func(modules.Edgework) string) Slip {
	e.Batteries = e.Holders
	return Usual("holders counted instead of batteries", solve(e))
}
