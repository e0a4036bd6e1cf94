package button

import (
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
				answer, _ := q.Read(readMove(table.Display(), strings.Join(q.Rules.Messages(), " | ")))
				table.Equal(answer, q.Answer)
				return table.Bomb.Strikes < misses
			})
		}
	}
}

func TestAnAnswerHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colour":"red","label":"HOLD"}`)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	for want, spellings := range map[string][]string{
		"tap":  {"tap", "tap.", "click", "press and release"},
		"hold": {"hold", "press and hold the button"},
		"":     {"press", "hold on", "4", "release 4", "lul", "gg", "no", "go team"},
	} {
		for _, typed := range spellings {
			got, possible := q.Read(typed)
			if possible != (want != "") || possible && (got != want || q.Right(got) != (want == "tap")) {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, possible, want)
			}
		}
	}
}

func TestADigitHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, heldOnBlue)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	for want, spellings := range map[string][]string{
		"release 4": {"4", "4.", "release 4", "release on a 4"},
		"release 7": {"7"},
		"":          {"14", "release", "hold", "lul", "gg", "no", "go team"},
	} {
		for _, typed := range spellings {
			got, possible := q.Read(typed)
			if possible != (want != "") || possible && (got != want || q.Right(got) != (want == "release 4")) {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, possible, want)
			}
		}
	}
}
