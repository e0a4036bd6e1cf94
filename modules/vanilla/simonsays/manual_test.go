package simonsays

import (
	"regexp"
	"strings"
	"testing"

	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

var serialText = regexp.MustCompile(`serial \w+ has (\w+ vowel)`)

// readMove works from the two texts alone.
func readMove(display, text string) string {
	_, line, _ := strings.Cut(text, "serial with "+grammar.Captures(serialText, text)[0])
	move := "press"
	for flash := range strings.SplitSeq(grammar.Field(display, "flashes "), ", ") {
		_, rest, _ := strings.Cut(line, flash+"→")
		move += " " + rest[:strings.IndexAny(rest, ",; ")]
	}
	return move
}

func TestTheRulesAloneSolveItAsStrikesComeElsewhere(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Practice[*module](t, Kind, seed, "")
		for stage := 1; !table.Bomb.Solved; stage++ {
			table.Move(readMove(table.Display(), table.RulesText(1)))
			if table.Mistakes != nil || stage > 5 {
				t.Fatalf("seed %d is at %q, with the strikes %+v", seed, table.Display(), table.Mistakes)
			}
			table.Bomb.Strikes += int(seed % 2)
		}
	}
}

func TestTheManualHasEveryChapter(t *testing.T) {
	table := kindtest.Practice[*module](t, Kind, 1, "")
	var text string
	for _, chapter := range Kind.Manual() {
		table.CheckRules(chapter)
		text += chapter.Title + ": " + strings.Join(chapter.Messages(), "; ") + "\n"
	}
	if want := "2 strikes or more: Take the line for the serial: serial with a vowel: red→green,"; !strings.Contains(text, want) {
		t.Errorf("%q is not in %s", want, text)
	}
}
