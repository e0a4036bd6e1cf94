package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
)

// Verdict judges a value.
type Verdict struct {
	Right bool
	// Open says that the value is not wrong: it is unfinished, or cannot be read.
	Open bool
	// Text is for the learner.
	Text string
	// OtherTime is the Sheet's Times, for a step that is worked out for none of them.
	OtherTime string
}

// judge also returns which of the exercise's values was given.
func judge(t Teacher, lesson modules.Lesson, e modules.Exercise, value string) (_ *Verdict, matched int) {
	var nearest comparison
	for i, right := range e.Values {
		c := compare(right, value)
		if c.agrees == max(c.wanted, c.given) {
			return &Verdict{Right: true, Text: "right"}, i
		}
		if i == 0 || c.agrees > nearest.agrees {
			nearest = c
		}
	}
	leadsOn, unreadable := tryAsMove(t, lesson, e, value)
	if leadsOn {
		return &Verdict{Right: true, Text: "right"}, 0
	}
	return explain(e, value, nearest, unreadable), 0
}

// tryAsMove judges a value that stands for the lesson's move by playing it, so that every spelling and
// every route that the module takes is right. The value may lack the move's verb.
func tryAsMove(t Teacher, lesson modules.Lesson, e modules.Exercise, value string) (leadsOn bool, unreadable error) {
	if e.Name != "answer" {
		return false, nil
	}
	want, err := t.Outcome(lesson.Move)
	if err != nil {
		return false, nil
	}
	own, _ := t.Outcome(strings.ToLower(e.Values[0]))
	verb, _, _ := strings.Cut(lesson.Move, " ")
	got, err := t.Outcome(value)
	if err != nil {
		got, unreadable = t.Outcome(verb + " " + value)
	}
	if !errors.As(unreadable, &modules.Typo{}) {
		unreadable = nil
	}
	return got != "" && (got == want || got == own), unreadable
}

func explain(e modules.Exercise, value string, c comparison, unreadable error) *Verdict {
	slip := ""
	if e.Slip != nil {
		slip = e.Slip(bare(value))
	}
	switch {
	case slip != "":
		return &Verdict{Text: "wrong | " + slip}
	case c.agrees == c.given:
		return &Verdict{Open: true, Text: "right so far, but there is more"}
	case unreadable != nil:
		return &Verdict{Open: true, Text: fmt.Sprintf("that cannot be read: %v", unreadable)}
	case isDigits(bare(e.Values[0])) && !strings.ContainsAny(value, "0123456789"):
		return &Verdict{Open: true, Text: "that cannot be read: it takes digits"}
	case c.wanted == 1, e.Name == "answer" && strings.Contains(value, " ") && numbers(value) == nil:
		return &Verdict{Text: "wrong"}
	case c.agrees == c.wanted:
		return &Verdict{Text: "wrong | it starts right, but is too long"}
	}
	return &Verdict{Text: fmt.Sprintf("wrong | the first difference is at %s %d", c.unit, c.agrees+1)}
}

// comparison counts the units of a right value and of a typed one, and how many of the first agree.
type comparison struct {
	unit                  string
	wanted, given, agrees int
}

// compare goes number by number through a list, and otherwise character by character. A list whose
// numbers have one width may be typed without its spaces.
func compare(right, value string) comparison {
	wanted, given := numbers(right), numbers(value)
	c := comparison{unit: "number"}
	ragged := slices.ContainsFunc(strings.Fields(right), func(field string) bool { return len(field) != len(strings.Fields(right)[0]) })
	if len(wanted) < 2 || given == nil || !ragged && (len(given) != len(wanted) || bare(right) == bare(value)) {
		wanted, given, c.unit = strings.Split(bare(right), ""), strings.Split(bare(value), ""), "character"
	}
	c.wanted, c.given = len(wanted), len(given)
	for c.agrees < min(c.wanted, c.given) && wanted[c.agrees] == given[c.agrees] {
		c.agrees++
	}
	return c
}

// numbers is nil unless a text is nothing but whole numbers.
func numbers(text string) (list []string) {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ,;/|", r) }) {
		number, err := strconv.Atoi(field)
		if err != nil {
			return nil
		}
		list = append(list, strconv.Itoa(number))
	}
	return list
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

var ignored = strings.NewReplacer(" ", "", ",", "", "’", "'")

// bare is a value without what cannot matter in chat.
func bare(value string) string {
	return strings.TrimRight(ignored.Replace(strings.ToLower(value)), "?!")
}
