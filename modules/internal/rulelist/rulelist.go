// Package rulelist follows a manual's list of rules, of which the first that
// holds decides.
package rulelist

import (
	"fmt"
	"slices"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

// Rule is one line of a manual, evaluated for one puzzle.
type Rule[Answer any] struct {
	condition string
	holds     bool
	answer    Answer
}

// If is a rule with a condition in words.
func If[Answer any](condition string, holds bool, then Answer) Rule[Answer] {
	return Rule[Answer]{condition, holds, then}
}

// Otherwise ends every list.
func Otherwise[Answer any](then Answer) Rule[Answer] { return If("no other rule applies", true, then) }

// Rows words a list for a reader, with each answer as fmt prints it. The rows do not show which rules hold.
func Rows[Answer any](rules []Rule[Answer]) []modules.Row {
	rows := make([]modules.Row, len(rules))
	for i, rule := range rules {
		rows[i] = modules.Row{Key: fmt.Sprintf("(%d) %s", i+1, rule.condition), Value: fmt.Sprint(rule.answer)}
	}
	return rows
}

// Tried is the rules up to and including the one that decides.
type Tried[Answer any] []Rule[Answer]

// Follow tries the rules in order.
func Follow[Answer any](rules ...Rule[Answer]) Tried[Answer] {
	return rules[:1+slices.IndexFunc(rules, func(r Rule[Answer]) bool { return r.holds })]
}

// Answer is the answer of the rule that decides.
func (t Tried[Answer]) Answer() Answer { return t[len(t)-1].answer }

// Number counts the rule that decides from 1.
func (t Tried[Answer]) Number() string { return strconv.Itoa(len(t)) }

// Reason names the rule that decides.
func (t Tried[Answer]) Reason() string {
	return fmt.Sprintf("rule %d (%s)", len(t), t[len(t)-1].condition)
}

// Quote gives the rule that decides in full, with its answer as fmt prints it.
func (t Tried[Answer]) Quote() string {
	return fmt.Sprintf(`Rule %d says "%s: %v".`, len(t), t[len(t)-1].condition, t.Answer())
}

// Steps has a step for each rule, the last of which ends in the move to make.
func (t Tried[Answer]) Steps(move string) []modules.Step {
	steps := make([]modules.Step, len(t))
	for i, rule := range t {
		verdict := wording.Either(rule.holds, "yes, so "+move, "no")
		steps[i] = modules.Step{Title: fmt.Sprint("Rule ", i+1), Text: rule.condition + "? " + verdict}
	}
	return steps
}
