package kindtest

import (
	"encoding/xml"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
)

const (
	practiceStages = 5
	// nextStage is the move that stands in for a solve when a boss is practised.
	nextStage = "next"
	// mostLessons is far more than any kind needs.
	mostLessons = 100
	longestText = 400
)

// Practice deals a practice bomb of one kind. The variant is empty, or one of Kind.Variants.
// Its table makes every press at once, and takes "next" for a boss.
func Practice[M modules.Module](t Tester, kind *modules.Kind, seed uint64, variant string) *Table[M] {
	return practice[M](t, kind, seed, variant, practiceStages)
}

func practice[M modules.Module](t Tester, kind *modules.Kind, seed uint64, variant string, stages int) *Table[M] {
	tb := New[M](t, kind, seed)
	tb.Bomb = modules.Bomb{Edgework: modules.DealEdgework(tb.Rand), Kinds: []*modules.Kind{kind}, CountsUp: true, Practice: true}
	if kind.Boss() {
		tb.Bomb.Feeders = stages
	}
	tb.Deal(variant)
	tb.postDisplay()
	return tb
}

var exerciseName = regexp.MustCompile(`^[a-z][a-z0-9]*$`)

// Lesson is the module's present lesson, checked against the contract.
func (tb *Table[M]) Lesson(at string) modules.Lesson {
	tb.T.Helper()
	before := tb.Stored()
	taught, err := tb.Module.Lesson(&tb.Bomb, at)
	if err != nil || tb.Stored() != before {
		tb.T.Fatalf("the lesson gives %v, and turns %s into %s", err, before, tb.Stored())
	}
	for i, e := range taught.Exercises {
		if !exerciseName.MatchString(e.Name) || slices.ContainsFunc(taught.Exercises[:i], named(e.Name)) {
			tb.T.Fatalf("the name %q is not one word in lower case, or is used twice", e.Name)
		}
		tb.checkExercise(e)
	}
	return taught
}

func named(name string) func(modules.Exercise) bool {
	return func(e modules.Exercise) bool { return e.Name == name }
}

func (tb *Table[M]) checkExercise(e modules.Exercise) {
	tb.T.Helper()
	if len(e.Values) == 0 {
		tb.T.Fatalf("%s has no value", e.Name)
	}
	for _, text := range append([]string{e.Section, e.Method}, e.Values...) {
		if lesson.Plain(text) == "" || utf8.RuneCountInString(text) > longestText || strings.ContainsAny(text, "\r\n") {
			tb.T.Fatalf("%s has %q, which is not one line of 1 to %d characters", e.Name, text, longestText)
		}
	}
	for _, value := range e.Values {
		if slip := traced(e, value); slip != "" {
			tb.T.Fatalf("%s calls its right value %q a slip: %s", e.Name, value, slip)
		}
	}
	if e.Figure != nil {
		tb.IsSVG(e.Figure())
	}
}

func traced(e modules.Exercise, value string) string {
	if e.Slip == nil {
		return ""
	}
	return e.Slip(lesson.Plain(value))
}

// IsSVG checks that a picture is a well-formed SVG element.
func (tb *Table[M]) IsSVG(picture string) {
	tb.T.Helper()
	var root struct{ XMLName xml.Name }
	if err := xml.Unmarshal([]byte(picture), &root); err != nil || root.XMLName.Local != "svg" {
		tb.T.Fatalf("a picture at %q is no SVG: %v", tb.Display(), err)
	}
}

// Exercise is one exercise of the present lesson.
func (tb *Table[M]) Exercise(name string) modules.Exercise {
	tb.T.Helper()
	exercises := tb.Lesson("").Exercises
	i := slices.IndexFunc(exercises, named(name))
	if i < 0 {
		tb.T.Fatalf("there is no exercise %q at %q", name, tb.Display())
	}
	return exercises[i]
}

// Teaches checks the present lesson's exercises, written as "name value | name value".
func (tb *Table[M]) Teaches(want string) {
	tb.T.Helper()
	var got []string
	for _, e := range tb.Lesson("").Exercises {
		got = append(got, e.Name+" "+e.Values[0])
	}
	tb.Equal(strings.Join(got, " | "), want)
}

// Traces checks the slip that an exercise names for a value.
func (tb *Table[M]) Traces(name, value, want string) {
	tb.T.Helper()
	tb.Equal(traced(tb.Exercise(name), value), want)
}

// Learn checks that the moves of the module's lessons solve the module without a strike,
// and returns those lessons. A second passes after each move.
func (tb *Table[M]) Learn() (lessons []modules.Lesson) {
	tb.T.Helper()
	for strikes := len(tb.Mistakes); !tb.Bomb.Solved; {
		taught := tb.Lesson("")
		lessons = append(lessons, taught)
		if tb.Kind.IsLook(taught.Move) {
			tb.Look(taught.Move)
		} else {
			tb.Move(taught.Move)
		}
		if len(tb.Mistakes) > strikes || len(lessons) > mostLessons {
			tb.T.Fatalf("the lesson's %q leads to %q, with the strikes %+v", taught.Move, tb.Display(), tb.Mistakes[strikes:])
		}
		if !tb.Bomb.Solved {
			tb.Wait(time.Second)
		}
	}
	return lessons
}
