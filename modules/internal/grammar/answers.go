package grammar

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
)

// Reader turns a party's answer into one spelling, and reports whether it is possible.
type Reader func(value string) (string, bool)

// StepQuestion asks for a step's value, which may be typed after the step's name. The first of the right
// values is the Answer.
func StepQuestion(name string, length time.Duration, form string, read Reader, values ...string) modules.Question {
	return modules.Question{
		Step: name, Time: length, Rules: modules.Rules{Step: name},
		Form: name + " followed by " + form, Verbs: []string{name},
		Read:   func(typed string) (string, bool) { return read(ValueIn(typed, name)) },
		Right:  func(answer string) bool { return slices.Contains(values, answer) },
		Answer: values[0],
	}
}

// ValueIn is an answer without the step's name before it and the punctuation around it. A value may itself
// start with the name, as WORDED does.
func ValueIn(typed, name string) string {
	typed = strings.Trim(typed, ` .!"`)
	if rest, named := strings.CutPrefix(typed, name); named && strings.IndexFunc(rest, notLetter) == 0 {
		return strings.TrimLeft(rest, ` :=,"`)
	}
	return typed
}

var signsAndGaps = strings.NewReplacer("−", "-", "–", "-", "minus", "-", " ", "", ",", "")

// Integer is a Reader. It takes each minus sign that a phone types, and gaps between the digits.
func Integer(value string) (string, bool) {
	n, err := strconv.ParseInt(signsAndGaps.Replace(value), 10, 64)
	return strconv.FormatInt(n, 10), err == nil
}

// Letters takes letters whole or in groups. A group that is longer than the first, as in
// "go team", is taken for ordinary chat.
func Letters(fewest, most int) Reader {
	return func(value string) (string, bool) {
		groups := strings.FieldsFunc(strings.ToUpper(value), func(r rune) bool { return strings.ContainsRune(` ,;.!"'“”`, r) })
		letters := strings.Join(groups, "")
		uneven := slices.ContainsFunc(groups, func(group string) bool { return len(group) > len(groups[0]) })
		foreign := strings.ContainsFunc(letters, func(r rune) bool { return r < 'A' || r > 'Z' })
		return letters, !uneven && !foreign && fewest <= len(letters) && len(letters) <= most
	}
}
