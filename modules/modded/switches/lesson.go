package switches

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

const (
	headedStraight = "a switch moved to its light without checking the forbidden states"
	// spareFlips bounds the routes that an exercise lists, since safe ones are endless.
	spareFlips = 2
)

func (m *module) Lesson(*modules.Bomb, string) (modules.Lesson, error) {
	from, to := m.origin(), m.Lights
	differing, route := from.differences(to), shortest(from, to)
	differ := lesson.Exercise("differ",
		"The lights: the numbers of the switches that do not match theirs yet, from the left.",
		fmt.Sprintf("Compare the switches, %s, with the lights, %s, place by place.", from.words(), to.words()),
		lesson.Values(spaced(differing)),
		lesson.Usual("the switches that already match", switchesWhere(func(i int) bool { return from[i] == to[i] })),
		lesson.Usual("the switches counted from the right", switchesWhere(func(i int) bool { return from[switchCount-1-i] != to[switchCount-1-i] })))
	avoid := lesson.Exercise("avoid",
		"The ten forbidden states: the numbers of the switches that would strike if flipped first, from the left, or none.",
		fmt.Sprintf("Change one switch of %s at a time, and look for each of the five results among the forbidden states (U is up, D is down): %s.",
			from.words(), listed(forbiddenStates)),
		lesson.Values(cmp.Or(spaced(from.unsafeFlips()), "none")),
		lesson.Usual("up and down swapped", from.after(numbers).unsafeFlips()))
	last := lesson.Last("flip",
		fmt.Sprintf("A safe route of at most %d flips: the switch numbers in order.", len(route)+spareFlips),
		fmt.Sprintf("Each of %s must change. Before every flip, check the result against the forbidden states. If it is one, "+
			"change the order, or flip another switch now and back later. %d are enough.", spaced(differing), len(route)),
		slices.Concat(routes(from, to, len(route)), routes(from, to, len(route)+spareFlips)))
	last.Slip = func(entered string) string { return trace(from, to, strings.TrimPrefix(entered, "flip")) }
	avoid.Figure, last.Figure = forbiddenFigure, forbiddenFigure
	return lesson.Of(flip(route), differ, avoid, last)
}

// trace follows a learner's route, and says where it goes wrong.
func trace(from, to state, route string) string {
	if !isRoute(route) {
		return ""
	}
	reached := from
	for i := range route {
		if reached == to {
			return fmt.Sprintf("it is already solved after flip %d", i)
		}
		reached = reached.after(route[i : i+1])
		if reached.forbidden() {
			return fmt.Sprintf("flip %d of the route gives %s, which is forbidden", i+1, reached.words())
		}
	}
	if reached != to {
		return "safe, but it ends at " + reached.words()
	}
	return wording.Optional(len(route) > len(shortest(from, to))+spareFlips, "safe, and it would solve the module, but this step asks for fewer flips")
}

func forbiddenFigure() string {
	d := svg.New(svg.Casing)
	for i, s := range forbiddenStates {
		x, y := float64(12+194*(i/5)), float64(12+77*(i%5))
		art.Screen(d, x, y, 182, 68)
		for place, side := range s {
			d.Text(x+27+32*float64(place), y+34, string(side), svg.Font{Size: 36, Fill: wording.Either(side == up, svg.Amber, art.Muted), Mono: true})
		}
	}
	return d.String()
}
