package kindtest

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
)

// Planter checks planted slips, and counts them by exercise and clause.
type Planter map[string]int

// Plant checks that a slip is named for the value that it gave. A slip that did no harm is passed over.
func (p Planter) Plant(t Tester, e modules.Exercise, clause, value string) {
	t.Helper()
	key := e.Name + ": " + clause
	p[key] += 0
	if value == "" || slices.Contains(list.Map(e.Values, lesson.Plain), lesson.Plain(value)) {
		return
	}
	p[key]++
	if !strings.Contains(traced(e, value), clause) {
		t.Fatalf("%s: %s for %s is %q, want %q", e.Name, value, e.Values[0], traced(e, value), clause)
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

// RefusesNearMisses checks that changing any one character of a right value makes it wrong.
// Only a minus sign may make the difference, as -3 and 23 are the same modulo 26.
func RefusesNearMisses(t Tester, e modules.Exercise) {
	t.Helper()
	right := list.Map(e.Values, lesson.Plain)
	for _, value := range right {
		for _, other := range right {
			differences := 0
			for i := range min(len(value), len(other)) {
				if value[i] != other[i] {
					differences++
				}
			}
			if len(value) == len(other) && differences == 1 && value[0] != '-' && other[0] != '-' {
				t.Fatalf("%s takes both %s and %s", e.Name, value, other)
			}
		}
	}
}
