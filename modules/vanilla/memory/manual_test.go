package memory

import (
	"regexp"
	"strings"
	"testing"

	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

// readMove works from the two texts alone, and remembers nothing of earlier stages.
func readMove(display, text string) string {
	line := regexp.MustCompile(`display ` + grammar.Field(display, "display ") + `: (?:the )?(position|label) (of stage )?(\d)`).FindStringSubmatch(text)
	by, number := line[1], line[3]
	if line[2] != "" {
		number = regexp.MustCompile(`stage ` + number + `: [^;|]*?` + by + ` (\d)`).FindStringSubmatch(text)[1]
	}
	return by + " " + number
}

func TestTheRulesAloneSolveIt(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Practice[*module](t, Kind, seed, "")
		for range 4 {
			table.Expect(kindtest.Made, readMove(table.Display(), table.RulesText(1)))
		}
		table.Expect(kindtest.Solve, readMove(table.Display(), table.RulesText(1)))
	}
}

func TestTheRulesListThePressesSinceTheLastStrike(t *testing.T) {
	table := kindtest.Load(t, Kind, atStage5)
	table.Equal(grammar.Field(table.RulesText(1), "Pressed so far: "),
		"stage 1: position 4, label 2; stage 2: position 1, label 1; stage 3: position 1, label 2; stage 4: position 1, label 3")
	table.Expect(kindtest.Strike, "position 1")
	table.Equal(grammar.Field(table.RulesText(1), "Pressed so far: "), "")
}

func TestTheManualHasEveryChapter(t *testing.T) {
	table := kindtest.Practice[*module](t, Kind, 1, "")
	var text string
	for _, chapter := range Kind.Manual() {
		table.CheckRules(chapter)
		text += chapter.Title + ": " + strings.Join(chapter.Messages(), "; ") + "\n"
	}
	if want := "Stage 5: The display says which button to press: display 1: the label of stage 1;"; !strings.Contains(text, want) {
		t.Errorf("%q is not in %s", want, text)
	}
}
