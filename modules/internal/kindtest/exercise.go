package kindtest

import (
	"encoding/xml"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

// AsChecked is a value in the form in which the game compares it, and passes it to Exercise.Slip.
func AsChecked(value string) string {
	return strings.NewReplacer(" ", "", ",", "").Replace(strings.ToLower(value))
}

// CheckExercise checks that an exercise fits chat, has a well-formed figure, and tells each of
// its values from all that are one character off.
func CheckExercise(t Tester, e modules.Exercise) {
	t.Helper()
	for _, text := range append([]string{e.Section, e.Method}, e.Values...) {
		if text == "" || len(text) > 400 || strings.Contains(text, "%!") {
			t.Fatalf("%s has a text of %d bytes: %s", e.Name, len(text), text)
		}
	}
	if e.Figure != nil {
		if err := xml.Unmarshal([]byte(e.Figure()), new(struct{})); err != nil {
			t.Fatalf("the figure of %s: %v", e.Name, err)
		}
	}
	right := list.Map(e.Values, AsChecked)
	for _, value := range right {
		if slip := e.Slip(value); slip != "" {
			t.Fatalf("%s calls the right %s a slip: %s", e.Name, value, slip)
		}
		for i := range len(value) {
			if off := value[:i] + string(value[i]^1) + value[i+1:]; slices.Contains(right, off) {
				t.Fatalf("%s takes both %s and %s", e.Name, value, off)
			}
		}
	}
}

// Planter counts the slips that an exercise names, by their names.
type Planter map[string]int

// Plant checks that a slip is named for the value that it gave. A slip that did no harm is passed over.
func (p Planter) Plant(t Tester, e modules.Exercise, name, value string) {
	t.Helper()
	key := e.Name + ": " + name
	p[key] += 0
	if value = AsChecked(value); value == "" || slices.Contains(list.Map(e.Values, AsChecked), value) {
		return
	}
	if p[key]++; !strings.Contains(e.Slip(value), name) {
		t.Fatalf("%s: %s for %s is %q, want %q", e.Name, value, e.Values[0], e.Slip(value), name)
	}
}

// Require checks that each slip did harm often enough to have been tested.
func (p Planter) Require(t Tester, least int) {
	t.Helper()
	for key, count := range p {
		if count < least {
			t.Fatalf("%s was planted only %d times", key, count)
		}
	}
}
