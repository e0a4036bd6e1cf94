package clearancecode

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// puzzle is what a player saw of a whole module.
type puzzle struct {
	Settings string `json:"settings"`
	Stages   []struct {
		Before string `json:"before"`
		Lit    string `json:"lit"`
		After  string `json:"after"`
	} `json:"stages"`
}

func explainGiven(data []byte) (modules.Working, error) {
	var p puzzle
	var c given.Checker
	err := json.Unmarshal(data, &p)
	c.Require(err == nil, "given needs settings as text and a list of stages: %w", err)
	s, err := parseSettings(p.Settings)
	c.Require(err == nil, "settings: %w", err)
	c.Require(len(p.Stages) > 0, "stages needs at least one stage, with before, lit and after")
	var stages []stage
	for i := 0; i < len(p.Stages) && c.Err == nil; i++ {
		c.Prefix = fmt.Sprintf("stage %d: ", i+1)
		stages = append(stages, stage{
			Before: s.checkDigits(&c, "before", p.Stages[i].Before, s.Base),
			Lit:    s.checkDigits(&c, "lit", p.Stages[i].Lit, s.Length),
			After:  s.checkDigits(&c, "after", p.Stages[i].After, s.Base),
		})
	}
	return c.Solve(func() modules.Working { return s.explain(stages) }), c.Err
}

// normalise lets a ring be pasted from chat.
func normalise(typed string) string {
	return strings.ToUpper(strings.NewReplacer("[", "", "]", "").Replace(codeSeparators.Replace(typed)))
}

// checkDigits requires count different numerals of this base.
func (s settings) checkDigits(c *given.Checker, field, typed string, count int) string {
	digits := normalise(typed)
	valid := len(digits) == count && len(list.Unique([]byte(digits))) == count && strings.Trim(digits, numerals[:s.Base]) == ""
	c.Require(valid, "%s needs %d different digits from 0 to %c", field, count, numerals[s.Base-1])
	return digits
}

const maxSummary = 380

var (
	directionNames   = map[sign]string{clockwise: "clockwise", counterClockwise: "counter-clockwise"}
	shortNames       = map[sign]string{clockwise: "cw", counterClockwise: "ccw"}
	operationNames   = map[sign]string{add: "add", subtract: "subtract"}
	operationSymbols = map[sign]string{add: "+", subtract: "-"}
)

// workedStage is a stage with its calculation, which is incomplete until the ring is shuffled.
type workedStage struct {
	settings settings
	number   int
	stage    stage
	origins  []origin
	calculation
}

func (s settings) work(number int, st stage, last string) workedStage {
	w := workedStage{settings: s, number: number, stage: st, origins: s.gather(number, st.Before, st.Lit)}
	w.gathered = digitsOf(w.origins)
	if st.After != "" {
		w.calculation = s.calculate(number, w.origins, st.After, last)
	}
	return w
}

// work is workedStage for the module's nth stage, counted from 1.
func (m *module) work(number int) workedStage {
	last := ""
	if number > 1 {
		last = m.Stages[number-2].Code
	}
	return m.Settings.work(number, m.Stages[number-1], last)
}

func (w workedStage) litRing() ring { return ring{w.stage.Before, w.stage.Lit} }

func (w workedStage) newPosition(o origin) int { return strings.IndexByte(w.stage.After, o.digit) }

func (m *module) Explain(*modules.Bomb) modules.Working {
	if m.Total == 0 {
		const why = "No other module gave it a stage, so any code solves it."
		return modules.Working{
			Answer: "any code", Summary: why, Steps: []modules.Step{{Title: "No stages", Text: why}}, Moves: []string{m.Settings.anyCode()},
		}
	}
	return m.Settings.explain(m.Stages)
}

func (s settings) explain(stages []stage) modules.Working {
	steps := []modules.Step{{
		Title: "Settings",
		Text:  fmt.Sprintf("%s. Positions count clockwise from the top, which is 0. Sums go digit by digit, modulo %d.", s, s.Base),
	}}
	var all []workedStage
	var codes []string
	var seen []modules.Step
	last := ""
	for i, st := range stages {
		w := s.work(i+1, st, last)
		all, steps, last = append(all, w), append(steps, w.steps()...), w.final
		rings := w.litRing().String()
		if last != "" {
			codes, rings = append(codes, last), rings+", shuffled to "+ring{digits: st.After}.String()
		}
		seen = append(seen, modules.Step{Title: fmt.Sprintf("Stage %d: ring", i+1), Text: rings})
	}
	return modules.Working{Answer: strings.Join(codes, " "), Summary: s.summarise(all), Steps: steps, Seen: seen, Moves: list.Map(codes, submit)}
}

func (w workedStage) steps() []modules.Step {
	var steps []modules.Step
	step := func(title, text string) {
		steps = append(steps, modules.Step{Title: fmt.Sprintf("Stage %d: %s", w.number, title), Text: text})
	}
	s := w.settings
	step("lit digits", fmt.Sprintf("Going %s from the top of %s gives %s.",
		directionNames[s.sequenceDirection(w.number)], wording.Grouped(w.stage.Before, 1, " "), w.gathered))
	if w.final == "" {
		return steps
	}
	moves := wording.List(w.origins, "; ", func(i int, o origin) string {
		return fmt.Sprintf("%c went from position %d to %d, distance %d",
			o.digit, o.position, w.newPosition(o), valueOf(w.distances[i]))
	})
	step("distances", fmt.Sprintf("Counting %s on %s: %s.",
		directionNames[s.distanceDirection(w.number)], wording.Grouped(w.stage.After, 1, " "), moves))
	moved := sum("the distances", w.gathered, s.distanceOperation(w.number), w.distances, w.moved)
	if w.last == "" {
		step("final code", moved)
		return steps
	}
	step("code", moved)
	step("final code", sum("the previous final code", w.moved, s.codeOperation(w.number), w.last, w.final))
	return steps
}

func sum(what, left string, operation sign, right, result string) string {
	return fmt.Sprintf("%s %s: %s %s %s = %s.", wording.Either(operation == add, "Add", "Subtract"), what, left, operationSymbols[operation], right, result)
}

// oneLine writes a whole stage as one sum.
func (w workedStage) oneLine() string {
	s := w.settings
	text := fmt.Sprintf("stage %d: %s %s", w.number, w.gathered, shortNames[s.sequenceDirection(w.number)])
	if w.final == "" {
		return text + ", never shuffled"
	}
	text += fmt.Sprintf(" %s %s %s", operationSymbols[s.distanceOperation(w.number)], w.distances, shortNames[s.distanceDirection(w.number)])
	if w.last != "" {
		text += fmt.Sprintf(" %s %s", operationSymbols[s.codeOperation(w.number)], w.last)
	}
	return text + " = " + w.final
}

// summarise fits as many stages as it can into one message: first those that
// struck, since players ask about them, and then the latest.
func (s settings) summarise(all []workedStage) string {
	const leftOut = fieldSeparator + "%d more left out"
	summary := fmt.Sprintf("lit digits, distances and last code, digit by digit modulo %d", s.Base)
	room := maxSummary - len(summary) - len(fmt.Sprintf(leftOut, len(all)))
	briefs := make([]string, len(all))
	for _, struck := range []bool{true, false} {
		for i, w := range slices.Backward(all) {
			if w.stage.Struck != struck || room < 0 {
				continue
			}
			brief := fieldSeparator + w.oneLine()
			room -= len(brief)
			if room >= 0 {
				briefs[i] = brief
			}
		}
	}
	briefs = slices.DeleteFunc(briefs, func(brief string) bool { return brief == "" })
	summary += strings.Join(briefs, "")
	if len(briefs) < len(all) {
		summary += fmt.Sprintf(leftOut, len(all)-len(briefs))
	}
	return summary
}
