package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"testing"

	"defusebot/bot/internal/event"
	"defusebot/modules"
)

var errNoTime = errors.New("no time")

type teacher struct{ event.Module }

var teach = teacher{event.Module{Number: 1}}

// Lesson has one step that is the same at any time, and one that is the time itself.
func (teacher) Lesson(at string) (modules.Lesson, error) {
	if at == "soon" {
		return modules.Lesson{}, errNoTime
	}
	at = cmp.Or(at, "10")
	return modules.Lesson{
		Exercises: []modules.Exercise{
			{Name: "word", Section: "section", Method: "method", Values: []string{"AB CD", "won't"},
				Slip: func(value string) string { return map[string]string{"dcba": "backwards"}[value] }},
			{Name: "time", Values: []string{at}, Timed: true},
		},
		Later: []string{"last"}, Move: "go " + at, At: at, Times: "a round time", OffTime: at[len(at)-1] != '0',
	}, nil
}

func check(t *testing.T, p *Progress, name, value string) Verdict {
	t.Helper()
	checked, err := p.Check(teach, name, value)
	if err != nil {
		t.Fatalf("check %s %s: %v", name, value, err)
	}
	return *checked
}

func wantSheet(t *testing.T, p *Progress, want string) {
	t.Helper()
	sheet, err := p.Sheet(teach)
	var got string
	for _, step := range sheet.Steps {
		got += step.Name + "=" + step.Value + " "
	}
	if got += "at=" + sheet.At + " move=" + sheet.Move; got != want || err != nil {
		t.Errorf("the sheet is %q with %v, want %q", got, err, want)
	}
}

func TestAValueIsJudgedAsPeopleTypeIt(t *testing.T) {
	for _, value := range []string{"abcd", "A, b c,D", "abcd?", "Won’t", "abcd at 20"} {
		if !check(t, &Progress{}, "word", value).Right {
			t.Errorf("%q is called wrong", value)
		}
	}
	for value, want := range map[string]string{"abxd": "2 ", "abc": "3 ", "abcde": "4 ", "wox": "2 ", "é": "0 ", "DC BA": "0 backwards"} {
		var p Progress
		if got := check(t, &p, "word", value); got.Right || fmt.Sprint(got.Agrees, " ", got.Slip) != want {
			t.Errorf("%q gives %+v, want %q", value, got, want)
		}
		wantSheet(t, &p, "word= time= last= at= move=")
	}
}

func TestARefusedCheckChangesNothing(t *testing.T) {
	var p Progress
	for typed, want := range map[[2]string]string{
		{"gamma", "1"}:         "the steps of #1 are word, time, last",
		{"last", "1"}:          "that step comes later: first type !1 go 10",
		{"word", " , "}:        "add the value, as in !1 check word VALUE",
		{"time", "at 20"}:      "add the value, as in !1 check time VALUE",
		{"time", "10"}:         "that step depends on a time, as in !1 check time VALUE at 10",
		{"time", "10 at soon"}: errNoTime.Error(),
	} {
		if _, err := p.Check(teach, typed[0], typed[1]); fmt.Sprint(err) != want {
			t.Errorf("%q gives %+v, want %+v", typed, err, want)
		}
	}
	wantSheet(t, &p, "word= time= last= at= move=")
}

func TestAnotherTimeStartsOnlyItsOwnStepsAfresh(t *testing.T) {
	var p Progress
	check(t, &p, "word", "abcd")
	check(t, &p, "time", "20 at 20")
	wantSheet(t, &p, "word=AB CD time=20 last= at=20 move=go 20")
	if got := check(t, &p, "time", "20 at 31"); got.Right || got.OtherTime != "a round time" {
		t.Errorf("at 31: %+v", got)
	}
	wantSheet(t, &p, "word=AB CD time= last= at=31 move=")
	if !check(t, &p, "time", "31").Right || check(t, &p, "word", "abcd").OtherTime != "" {
		t.Error("the time is forgotten, or counts for a step that needs none")
	}
}

func TestHintsLeadToTheMove(t *testing.T) {
	var p Progress
	for i, want := range []string{
		"word [section] ", "word [section method] ", "word [section method AB CD] ", "time [] ", "time [ ] ", "time [  10] go 10", " [] go 10",
	} {
		step, move, err := p.Hint(teach, "")
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(step.Name, " ", step.Hints, " ", move); got != want {
			t.Errorf("hint %d is %q, want %q", i+1, got, want)
		}
	}
	wantSheet(t, &p, "word=AB CD time=10 last= at=10 move=go 10")
}
