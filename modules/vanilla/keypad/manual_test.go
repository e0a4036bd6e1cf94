package keypad

import (
	"regexp"
	"strings"
	"testing"

	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

var (
	listText = regexp.MustCompile(`list \d: ([^;|]+)`)
	shownKey = regexp.MustCompile(`key (\d): +(\w+)`)
	// unprintable is what a phone with few fonts loses.
	unprintable = regexp.MustCompile(`[^ -~]`)
)

// readKeys works from the two texts alone, by the symbols' names.
func readKeys(display, text string) string {
	keyOf := map[string]string{}
	for _, key := range shownKey.FindAllStringSubmatch(unprintable.ReplaceAllString(display, ""), -1) {
		keyOf[key[2]] = key[1]
	}
	for _, names := range grammar.Captures(listText, unprintable.ReplaceAllString(text, "")) {
		var numbers string
		for name := range strings.SplitSeq(names, ",") {
			numbers += keyOf[strings.TrimSpace(name)]
		}
		if len(numbers) == 4 {
			return numbers
		}
	}
	return ""
}

func TestTheRulesAloneSolveItWithoutTheCharacters(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Practice[*module](t, Kind, seed, "")
		table.Expect(kindtest.Solve, "press "+readKeys(table.Display(), table.RulesText(1)))
	}
}

func TestTheManualHasEveryChapter(t *testing.T) {
	table := kindtest.Practice[*module](t, Kind, 1, "")
	var text string
	for _, chapter := range Kind.Manual() {
		table.CheckRules(chapter)
		text += chapter.Title + ": " + strings.Join(chapter.Messages(), "; ") + "\n"
	}
	if want := "list 6: Ϭ six (flat-topped 6), Ӭ euro"; !strings.Contains(text, want) {
		t.Errorf("%q is not in %s", want, text)
	}
}
