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
		return modules.Lesson{Exercises: []modules.Exercise{w.digitsExercise()}, Move: "next", Later: []string{distancesStep, codeStep}}, nil
	}
	code := w.codeExercise()
	code.Slip = m.codeSlip()
	return modules.Lesson{Exercises: []modules.Exercise{w.digitsExercise(), w.distancesExercise(), code}, Move: submit(w.final)}, nil
}

func (w workedStage) digitsExercise() modules.Exercise {
	s := w.settings
	direction := s.sequenceDirection(w.number)
	return modules.Exercise{
		Name:    digitsStep,
		Section: "The manual's paragraph on the lit buttons. " + s.digitsRule(),
		Method: fmt.Sprintf("Stage %d gathers %s. Its lit ring is %s, written clockwise from the top. %s, and write down each digit in [ ]. "+
			"Note where each one stands too, since the ring will shuffle.", w.number, directionNames[direction], w.litRing(), readingOrder(direction)),
		Values: []string{w.gathered},
		Slip:   func(value string) string { return lesson.TraceAll(value, []string{w.gathered}, w.digitsSlips()) },
		Figure: func() string { return digitsFigure(w.litRing(), direction) },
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
		Name:    distancesStep,
		Section: "The manual's paragraph on the shuffle. " + s.distancesRule(),
		Method: fmt.Sprintf("Stage %d counts %s. %s The digits (old→new place) are %s. %s", w.number, directionNames[direction], placesRule,
			wording.List(w.origins, " ", func(_ int, o origin) string {
				return fmt.Sprintf("%c (%d→%d)", o.digit, o.position, w.newPosition(o))
			}), s.subtraction(direction)),
		Values: values,
		Slip: func(value string) string {
			slips := w.distancesSlips()
			if s.Base > 10 {
				slips = append(slips, lesson.Then(slips, inDecimal)...)
			}
			return lesson.TraceAll(value, values, slips)
		},
		Figure: func() string {
			return face{ring: ring{digits: w.stage.After}, before: w.litRing(), was: w.origins}.distancesFigure(direction)
		},
	}
}

func (w workedStage) codeExercise() modules.Exercise {
	s := w.settings
	method := fmt.Sprintf("Stage %d: take the digits %s, and %s the distances %s", w.number, w.gathered,
		operationNames[s.distanceOperation(w.number)], w.distances)
	first := fmt.Sprintf("%d %s %d", valueOf(w.gathered[0]), operationSymbols[s.distanceOperation(w.number)], valueOf(w.distances[0]))
	if w.last != "" {
		method += fmt.Sprintf(", then %s the previous final code %s", operationNames[s.codeOperation(w.number)], w.last)
		first += fmt.Sprintf(" %s %d", operationSymbols[s.codeOperation(w.number)], valueOf(w.last[0]))
	}
	return modules.Exercise{
		Name:    codeStep,
		Section: "The manual's paragraphs on the code. " + s.codeRule(),
		Method:  fmt.Sprintf("%s. %s: the first is %s. %s%s", method, columnsRule, first, s.wrapRule(), s.lettersNote()),
		Values:  []string{w.final},
		Figure:  w.codeFigure,
	}
}

func inDecimal(code string) string {
	return wording.List([]byte(code), " ", func(_ int, digit byte) string { return strconv.Itoa(valueOf(digit)) })
}
