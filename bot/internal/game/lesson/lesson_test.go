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

func (teacher) Outcome(string) (string, error) { return "", modules.Typo{} }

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
	got += "at=" + sheet.At + " move=" + sheet.Move
	if got != want || err != nil {
		t.Errorf("the sheet is %q with %v, want %q", got, err, want)
	}
}

func TestAValueIsJudgedAsPeopleTypeIt(t *testing.T) {
	for _, value := range []string{"abcd", "A, b c,D", "abcd?", "Won’t", "abcd at 20"} {
		if !check(t, &Progress{}, "word", value).Right {
			t.Errorf("%q is called wrong", value)
		}
	}
	for value, want := range map[string]string{
		"abxd":  "wrong | the first difference is at character 3",
		"abc":   "right so far, but there is more",
		"abcde": "wrong | it starts right, but is too long",
		"é":     "wrong | the first difference is at character 1",
		"DC BA": "wrong | backwards",
	} {
		var p Progress
		if got := check(t, &p, "word", value); got.Right || got.Text != want {
			t.Errorf("%q gives %+v, want %q", value, got, want)
		}
		wantSheet(t, &p, "word= time= last= at= move=")
	}
}

func TestAListIsJudgedNumberByNumber(t *testing.T) {
	for _, c := range []struct{ right, value, want string }{
		{"10 0 19", "10, 00, 19", "right"},
		{"10 0 19", "1 0 0 19", "wrong | the first difference is at number 1"},
		{"10 0 19", "10 0 1 9", "wrong | the first difference is at number 3"},
		{"10 0 19", "10 0", "right so far, but there is more"},
		{"01 02 03", "010203", "right"},
		{"7", "8", "wrong"},
		{"7", "seven", "that cannot be read: it takes digits"},
	} {
		if got, _ := judge(teach, modules.Lesson{}, modules.Exercise{Values: []string{c.right}}, c.value); got.Text != c.want {
			t.Errorf("%q for %q is %q, want %q", c.value, c.right, got.Text, c.want)
		}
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
	if sheet, _ := p.Sheet(teach); !sheet.Redo || sheet.Move != "" {
		t.Errorf("a sheet for a time at which no move can be made is %+v", sheet)
	}
	check(t, &p, "time", "1 at 20")
	wantSheet(t, &p, "word=AB CD time=20 last= at=20 move=go 20")
}

func TestHintsLeadToTheMove(t *testing.T) {
	var p Progress
	for i, want := range []string{
		"word [section] ", "word [section method] ", "word [section method AB CD] ", "time [] ", "time [ ] ", "time [  10] go 10", " [] go 10",
	} {
		step, err := p.Hint(teach, "")
		if err != nil {
			t.Fatal(err)
		}
		sheet, _ := p.Sheet(teach)
		if got := fmt.Sprint(step.Name, " ", step.Hints, " ", sheet.Move); got != want {
			t.Errorf("hint %d is %q, want %q", i+1, got, want)
		}
	}
	wantSheet(t, &p, "word=AB CD time=10 last= at=10 move=go 10")
}
