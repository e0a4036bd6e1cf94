package clearancecode

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// Quiz asks for a stage's digits while its ring is lit, and for the other two steps after the shuffle.
func (m *module) Quiz(*modules.Bomb) modules.Quiz {
	s := m.Settings
	if m.Total == 0 {
		return modules.Quiz{Moves: []string{strings.ToLower(s.anyCode())}}
	}
	w := m.work(len(m.Stages))
	if !m.awaitsCode() {
		digits := s.question(w.digitsExercise(), "The ring is a circle of buttons, and a stage's code starts as the lit ones' digits.", w.digitsReason())
		return modules.Quiz{Questions: []modules.Question{digits}, Moves: []string{"next"}}
	}
	return modules.Quiz{
		Questions: []modules.Question{
			s.question(w.distancesExercise(), "The ring has shuffled. Find how far each lit digit moved, in the order given.", w.distancesReason()),
			s.question(w.codeExercise(), "The stage's code comes from its lit digits, and the distances that they moved.", w.codeReason()),
		},
		Moves: []string{strings.ToLower(submit(w.final))},
	}
}

// digitsPerMinute sets a question's time, from 2 minutes for the usual 4 digits to 5 for the most.
const digitsPerMinute = 4

func (s settings) question(e modules.Exercise, purpose, reason string) modules.Question {
	rules := stepRules(e.Name, purpose, e.Method)
	rules.Figure = e.Figure
	return modules.Question{
		Step:  e.Name,
		Time:  time.Duration(1+(s.Length+digitsPerMinute-1)/digitsPerMinute) * time.Minute,
		Rules: rules,
		// A bare line with a letter in it is not heard.
		Form:   wording.Optional(s.Base > 10, "submit and then ") + "the " + strconv.Itoa(s.Length) + " digits",
		Verbs:  list.Unique(append([]string{e.Name}, verbs...)),
		Read:   func(typed string) (string, bool) { return s.readAnswer(strings.TrimPrefix(typed, e.Name)) },
		Right:  func(answer string) bool { return answer == e.Values[0] },
		Answer: e.Values[0],
		Reason: reason,
	}
}

// readAnswer takes what a move would, and also 10 to 15 for A to F where the digits are set apart.
func (s settings) readAnswer(typed string) (code string, possible bool) {
	code, err := s.parseCode(typed)
	if err != nil && s.Base > 10 {
		code, err = s.parseCode(twoDigits.ReplaceAllStringFunc(typed, func(number string) string {
			return string(numerals[grammar.Value(number)])
		}))
	}
	return code, err == nil
}

var twoDigits = regexp.MustCompile(`\b1[0-5]\b`)

func (w workedStage) codeReason() string {
	text := fmt.Sprintf("%s %s %s", w.gathered, operationSymbols[w.settings.distanceOperation(w.number)], w.distances)
	if w.last != "" {
		text += fmt.Sprintf(" %s %s", operationSymbols[w.settings.codeOperation(w.number)], w.last)
	}
	return text + " = " + w.final + ", each column alone"
}

// distancesReason works through the first four digits, which is all of them as a rule.
func (w workedStage) distancesReason() string {
	direction := w.settings.distanceDirection(w.number)
	return "counting " + directionNames[direction] + ", " + wording.List(w.origins[:min(4, len(w.origins))], ", ", func(i int, o origin) string {
		return fmt.Sprintf("%d→%d is %c", o.position, w.newPosition(o), w.distances[i])
	})
}

func (w workedStage) digitsReason() string {
	direction := w.settings.sequenceDirection(w.number)
	return fmt.Sprintf("going %s from the top, the ring reads %s", directionNames[direction],
		ring{digitsOf(w.settings.gatherTowards(direction, w.stage.Before, numerals)), w.stage.Lit})
}
