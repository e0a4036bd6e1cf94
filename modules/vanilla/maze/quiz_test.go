package maze

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestANewcomerAnswersEachQuestionFromItsText(t *testing.T) {
	kindtest.AnswersFromText(t, Kind, readRoute)
}

func TestAnAnswerHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, fromA1ToC2)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	// A detour, a step off the grid and steps after the goal do no harm.
	safe := []string{"move rrd", "move urlrrd", "move rrdd"}
	kindtest.Reads(t, q, map[string][]string{
		"move rrd":    {"rrd", "move r, r, d.", "walk right right then down", "→→⬇"},
		"move urlrrd": {"move urlrrd"},
		"move rrdd":   {"move rrdd"},
		"move rr":     {"move rr"},
		"move rdr":    {"move rdr"},
		"move drr":    {"move drr"},
		// In chat this needs the verb, or the module's number.
		"move lul": {"lul"},
		"":         {"move", "move r2", "3", "move on"},
	}, safe...)
}
