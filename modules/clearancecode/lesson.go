package clearancecode

import (
	"fmt"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/wording"
)

// Lesson covers the present stage. Its digits can be gathered before the shuffle.
func (m *module) Lesson(*modules.Bomb, string) (modules.Lesson, error) {
	if m.Total == 0 {
		return modules.Lesson{Move: m.Settings.anyCode()}, nil
	}
	w := m.work(len(m.Stages))
	if !m.awaitsCode() {
		return modules.Lesson{Exercises: []modules.Exercise{w.digitsExercise()}, Move: "next", Later: []string{"distances", "code"}}, nil
	}
	code := w.codeExercise()
	code.Slip = m.codeSlip()
	return modules.Lesson{Exercises: []modules.Exercise{w.digitsExercise(), w.distancesExercise(), code}, Move: submit(w.final)}, nil
}

func (w workedStage) digitsExercise() modules.Exercise {
	s := w.settings
	direction := s.sequenceDirection(w.number)
	return modules.Exercise{
		Name: "digits",
		Section: "The manual's paragraph on the lit buttons: a stage starts by reading the lit digits round the ring, from the top. " +
			"The direction " + schedule(s.SeqDirSwap, 1, directionNames, clockwise) + ".",
		Method: fmt.Sprintf("Stage %d gathers %s. Its lit ring is %s, written clockwise from the top. %s, and write down each digit in [ ]. "+
			"Note where each one stands too, since the ring will shuffle.", w.number, directionNames[direction], w.litRing(),
			wording.Either(direction == clockwise, "Read it from left to right", "Start with the first button, then read from the far end backwards")),
		Values: []string{w.gathered},
		Slip:   func(value string) string { return lesson.TraceAll(value, []string{w.gathered}, w.digitsSlips()) },
		Figure: w.digitsFigure,
	}
}

func (w workedStage) distancesExercise() modules.Exercise {
	s := w.settings
	direction := s.distanceDirection(w.number)
	values := []string{w.distances}
	if s.Base > 10 {
		values = append(values, inDecimal(w.distances))
	}
	return modules.Exercise{
		Name: "distances",
		Section: "The manual's paragraph on the shuffle: count the steps from each gathered digit's old place to its new one. " +
			"The direction " + schedule(s.DistDirSwap, 1, directionNames, clockwise) + ".",
		Method: fmt.Sprintf("Stage %d counts %s. Number the places clockwise, with the top as 0. The digits (old→new place) are %s. "+
			"Each distance is %s, plus %d if that is negative.%s", w.number, directionNames[direction],
			wording.List(w.origins, " ", func(_ int, o origin) string {
				return fmt.Sprintf("%c (%d→%d)", o.digit, o.position, w.newPosition(o))
			}),
			wording.Either(direction == clockwise, "new minus old", "old minus new"), s.Base, s.lettersNote()),
		Values: values,
		Slip: func(value string) string {
			slips := w.distancesSlips()
			if s.Base > 10 {
				slips = append(slips, lesson.Then(slips, inDecimal)...)
			}
			return lesson.TraceAll(value, values, slips)
		},
		Figure: w.distancesFigure,
	}
}

func (w workedStage) codeExercise() modules.Exercise {
	s := w.settings
	section := "The manual's paragraphs on the final code: combine each digit with its distance. The operation " +
		schedule(s.DistOperSwap, 1, operationNames, add) + "."
	if s.RequireLastStage {
		section += " From stage 2, the previous final code follows. Its operation " + schedule(s.CodeOperSwap, 2, operationNames, subtract) + "."
	}
	method := fmt.Sprintf("Stage %d: take the digits %s, and %s the distances %s", w.number, w.gathered,
		operationNames[s.distanceOperation(w.number)], w.distances)
	first := fmt.Sprintf("%d %s %d", valueOf(w.gathered[0]), operationSymbols[s.distanceOperation(w.number)], valueOf(w.distances[0]))
	if w.last != "" {
		method += fmt.Sprintf(", then %s the previous final code %s", operationNames[s.codeOperation(w.number)], w.last)
		first += fmt.Sprintf(" %s %d", operationSymbols[s.codeOperation(w.number)], valueOf(w.last[0]))
	}
	return modules.Exercise{
		Name:    "code",
		Section: section,
		Method: fmt.Sprintf("%s. Work each column alone, with no carry or borrow: the first is %s. "+
			"Add or take away %d until the result is from 0 to %d.%s", method, first, s.Base, s.Base-1, s.lettersNote()),
		Values: []string{w.final},
		Figure: w.codeFigure,
	}
}

// schedule words a rule that alternates as the function alternate says, from the given stage on.
func schedule(period, from int, names map[sign]string, usual sign) string {
	first := names[alternate(usual, period, 1)]
	if period == 0 {
		return "is always " + first
	}
	return fmt.Sprintf("is %s at stage %d, and swaps every %s", first, from,
		wording.Either(period*period == 1, "stage", fmt.Sprint(max(period, -period), " stages")))
}

func (s settings) lettersNote() string {
	return wording.Optional(s.Base > 10, " A is 10, B is 11, and so on.")
}

func inDecimal(code string) string {
	return wording.List([]byte(code), " ", func(_ int, digit byte) string { return strconv.Itoa(valueOf(digit)) })
}
