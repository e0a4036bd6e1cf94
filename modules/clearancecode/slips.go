package clearancecode

import (
	"slices"
	"strings"

	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
)

// digitsSlips are the orders in which the lit digits get gathered by mistake.
func (w workedStage) digitsSlips() []lesson.Slip {
	s, direction := w.settings, w.settings.sequenceDirection(w.number)
	backwards := s.gatherTowards(clockwise, w.stage.Before, w.stage.Lit)
	slices.Reverse(backwards)
	slips := []lesson.Slip{
		lesson.Usual("the digits were gathered in the wrong direction", digitsOf(s.gatherTowards(-direction, w.stage.Before, w.stage.Lit))),
		lesson.Usual("the digits were put in rising order", string(slices.Sorted(slices.Values([]byte(w.gathered))))),
	}
	if direction == counterClockwise {
		slips = append(slips, lesson.Usual("the top button was gathered last, not first", digitsOf(backwards)))
	}
	if w.stage.After != "" {
		slips = append(slips, lesson.Usual("the digits were gathered from the shuffled ring", digitsOf(s.gatherTowards(direction, w.stage.After, w.stage.Lit))))
	}
	return slips
}

// inOrder is the stage's calculation with its digits gathered in another order.
func (w workedStage) inOrder(digits string) calculation {
	origins := list.Map([]byte(digits), func(digit byte) origin { return origin{digit, strings.IndexByte(w.stage.Before, digit)} })
	return w.settings.calculate(w.number, origins, w.stage.After, w.last)
}

// countingSlips are wrong distances for the right digits.
func (w workedStage) countingSlips() []lesson.Slip {
	s := w.settings
	zeros, ones := strings.Repeat("0", s.Length), strings.Repeat("1", s.Length)
	return []lesson.Slip{
		lesson.Usual("the distances were counted in the wrong direction", s.combine(zeros, subtract, w.distances)),
		lesson.Usual("each distance counted the old place as a step", s.combine(w.distances, add, ones)),
		lesson.Usual("the new places were taken for the distances", string(list.Map(w.origins, func(o origin) byte { return numerals[w.newPosition(o)] }))),
	}
}

func (w workedStage) distancesSlips() []lesson.Slip {
	return append(w.countingSlips(), lesson.Then(w.digitsSlips(), func(digits string) string { return w.inOrder(digits).distances })...)
}

// codeSlips takes the previous stage's code as it was before its own previous code came in.
func (w workedStage) codeSlips(lastMoved string) []lesson.Slip {
	s := w.settings
	byDistance, byCode := s.distanceOperation(w.number), s.codeOperation(w.number)
	finish := func(moved string, combine func(string, sign, string) string) string {
		if w.last == "" {
			return moved
		}
		return combine(moved, byCode, w.last)
	}
	slips := slices.Concat(
		lesson.Then(w.digitsSlips(), func(digits string) string { return w.inOrder(digits).final }),
		lesson.Then(w.countingSlips(), func(distances string) string { return finish(s.combine(w.gathered, byDistance, distances), s.combine) }),
		[]lesson.Slip{
			lesson.Usual("the distances were "+wrongOperation(byDistance), finish(s.combine(w.gathered, -byDistance, w.distances), s.combine)),
			lesson.Usual("the distances were left out", finish(w.gathered, s.combine)),
			lesson.Usual("the sums carried from one digit to the next", finish(s.carry(w.gathered, byDistance, w.distances), s.carry)),
		})
	if w.last == "" {
		return slips
	}
	slips = append(slips,
		lesson.Usual("the last code was not "+pastOperations[byCode], w.moved),
		lesson.Usual("the last code was "+wrongOperation(byCode), s.combine(w.moved, -byCode, w.last)),
		lesson.Usual("the last stage's first sum was taken for its final code", s.combine(w.moved, byCode, lastMoved)))
	if byCode == subtract {
		slips = append(slips, lesson.Usual("this stage's sum was subtracted from the last code", s.combine(w.last, subtract, w.moved)))
	}
	return slips
}

var pastOperations = map[sign]string{add: "added", subtract: "subtracted"}

func wrongOperation(right sign) string {
	return pastOperations[-right] + ", not " + pastOperations[right]
}

// carry is combine on whole numbers, cut to the length of a code.
func (s settings) carry(left string, operation sign, right string) string {
	result, carried := make([]byte, len(left)), 0
	for i := range slices.Backward(result) {
		sum := valueOf(left[i]) + int(operation)*valueOf(right[i]) + carried
		result[i], carried = numerals[s.wrap(sum)], (sum-s.wrap(sum))/s.Base
	}
	return string(result)
}

// codeSlip names the slip behind a wrong code for the awaited stage.
func (m *module) codeSlip() func(code string) string {
	w, previous := m.work(len(m.Stages)), m.work(max(1, len(m.Stages)-1))
	return func(code string) string { return lesson.TraceAll(code, []string{w.final}, w.codeSlips(previous.moved)) }
}
