package switches

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

const (
	numbers     = "12345"
	switchCount = len(numbers)
	up          = 'U'
	down        = 'D'
)

// state has a U or a D for each switch, from the left. A route is a string of switch numbers.
type state string

var forbiddenStates = []state{"DDUDD", "DUDUU", "DUUUU", "UDDUD", "UDDUU", "UDUUU", "UUDDD", "UUDUD", "UUUDD", "UUUUD"}

var safeStates = func() []state {
	all := []state{"DDDDD"}
	for _, number := range numbers {
		for _, s := range all {
			all = append(all, s.after(string(number)))
		}
	}
	return slices.DeleteFunc(all, state.forbidden)
}()

func (s state) forbidden() bool { return slices.Contains(forbiddenStates, s) }

// after makes the flips of a route, safe or not.
func (s state) after(route string) state {
	flipped := []byte(s)
	for _, number := range route {
		flipped[number-'1'] ^= up ^ down
	}
	return state(flipped)
}

func (s state) words() string {
	return wording.List([]byte(s), " ", func(_ int, side byte) string { return wording.Either(side == up, "up", "down") })
}

var sideWords = grammar.Lexicon{"up": string(up), "u": string(up), "down": string(down), "d": string(down)}

// readState takes words, as the display has them, or their initials.
func readState(text string) state {
	return state(strings.Join(sideWords.Read(strings.ToLower(text)), ""))
}

func listed(states []state) string {
	return wording.List(states, ", ", func(_ int, s state) string { return string(s) })
}

func switchesWhere(holds func(index int) bool) (found string) {
	for i := range switchCount {
		found += wording.Optional(holds(i), numbers[i:i+1])
	}
	return found
}

func (s state) differences(other state) string {
	return switchesWhere(func(i int) bool { return s[i] != other[i] })
}

func (s state) unsafeFlips() string {
	return switchesWhere(func(i int) bool { return s.after(numbers[i : i+1]).forbidden() })
}

func isRoute(text string) bool { return text != "" && strings.Trim(text, numbers) == "" }

// routes lists the safe routes of exactly this length, in numerical order. None goes on past its goal.
func routes(from, to state, length int) (found []string) {
	if from.forbidden() || len(from.differences(to)) > length || from == to && length > 0 {
		return nil
	}
	if length == 0 {
		return []string{""}
	}
	for _, number := range numbers {
		for _, rest := range routes(from.after(string(number)), to, length-1) {
			found = append(found, string(number)+rest)
		}
	}
	return found
}

// shortest ends for any two safe states, because all of them are connected.
func shortest(from, to state) string {
	for length := len(from.differences(to)); ; length += 2 {
		if found := routes(from, to, length); found != nil {
			return found[0]
		}
	}
}

func spaced(route string) string { return wording.Grouped(route, 1, " ") }

func flip(route string) string { return "flip " + spaced(route) }

type puzzle struct {
	Switches string `json:"switches"`
	Lights   string `json:"lights"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	read := func(field, typed string) state {
		s := readState(typed)
		c.Require(!s.forbidden(), "%s is a forbidden state", field)
		c.Require(slices.Contains(safeStates, s), "%s needs five of U and D, or of up and down", field)
		return s
	}
	from, to := read("switches", p.Switches), read("lights", p.Lights)
	c.Require(from != to, "switches already matches lights")
	return c.Solve(func() modules.Working { return working(from, to) })
}

func working(from, to state) modules.Working {
	route := shortest(from, to)
	steps := []modules.Step{wording.Step("Start", "%s, to become %s", from.words(), to.words())}
	for i := range route {
		steps = append(steps, wording.Step("Flip "+route[i:i+1], "%s", from.after(route[:i+1]).words()))
	}
	return modules.Working{
		Answer:  fmt.Sprint(len(route), " ", route),
		Moves:   []string{flip(route)},
		Summary: fmt.Sprintf("from %s to %s | a shortest safe route: %s", from.words(), to.words(), flip(route)),
		Steps:   steps,
	}
}
