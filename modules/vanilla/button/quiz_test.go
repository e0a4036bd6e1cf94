package button

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestANewcomerAnswersEachQuestionFromItsText(t *testing.T) {
	kindtest.AnswersFromText(t, Kind, readMove)
}

func TestAnAnswerHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colour":"red","label":"HOLD"}`)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	kindtest.Reads(t, q, map[string][]string{
		"tap":  {"tap", "tap.", "click", "press and release"},
		"hold": {"hold", "press and hold the button"},
		"":     {"press", "hold on", "4", "release 4"},
	}, "tap")
}

func TestADigitHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, heldOnBlue)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	kindtest.Reads(t, q, map[string][]string{
		"release 4": {"4", "4.", "release 4", "release on a 4"},
		"release 7": {"7"},
		"":          {"14", "release", "hold"},
	}, "release 4")
}
