package maze

import (
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

func TestANewcomerAnswersEachQuestionFromItsText(t *testing.T) {
	for seed := range uint64(200) {
		for _, misses := range []int{0, 4} {
			table := kindtest.Party[*module](t, Kind, seed, "")
			table.Host(func(q modules.Question) bool {
				answer, _ := q.Read(readRoute(table.Display(), strings.Join(q.Rules.Messages(), " | ")))
				table.Equal(answer, q.Answer)
				return table.Bomb.Strikes < misses
			})
		}
	}
}

func TestAnAnswerHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, fromA1ToC2)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	// A detour, a step off the grid and steps after the goal do no harm.
	safe := []string{"move rrd", "move urlrrd", "move rrdd"}
	for want, spellings := range map[string][]string{
		"move rrd":    {"rrd", "move r, r, d.", "walk right right then down", "→→⬇"},
		"move urlrrd": {"move urlrrd"},
		"move rrdd":   {"move rrdd"},
		"move rr":     {"move rr"},
		"move rdr":    {"move rdr"},
		"move drr":    {"move drr"},
		"":            {"move", "move r2", "3", "move on", "gg", "no", "go team"},
	} {
		for _, typed := range spellings {
			got, possible := q.Read(typed)
			if possible != (want != "") || possible && (got != want || q.Right(got) != slices.Contains(safe, want)) {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, possible, want)
			}
		}
	}
}
