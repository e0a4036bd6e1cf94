package whosonfirst

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

func TestTheRulesAloneSolveIt(t *testing.T) {
	label, row := regexp.MustCompile(`\[(.*?)\]`), regexp.MustCompile(`(\d|[A-Z][A-Z' ?]*): ([^;|]+)`)
	for seed := range uint64(200) {
		table := kindtest.Practice[modules.Module](t, Kind, seed, "")
		for range 3 {
			shown := grammar.Captures(label, strings.Replace(table.Display(), "[ ]", "[no text]", 1))
			rows, read := map[string][]string{}, ""
			for _, match := range row.FindAllStringSubmatch(table.RulesText(2), -1) {
				rows[match[1]] = strings.Split(strings.TrimSpace(match[2]), ", ")
				if number := grammar.Value(match[1]); number > 0 && slices.Contains(rows[match[1]], shown[0]) {
					read = shown[number]
				}
			}
			first := slices.IndexFunc(rows[read], func(word string) bool { return slices.Contains(shown[1:], word) })
			table.Move(strings.ToLower(rows[read][first]))
		}
		if !table.Bomb.Solved || table.Mistakes != nil {
			t.Fatalf("seed %d: %+v", seed, table.Mistakes)
		}
	}
}

func TestTheRulesOfAnySixLabelsFitTwoMessages(t *testing.T) {
	for _, group := range groups {
		for chosen := range uint(1) << len(group) {
			if bits.OnesCount(chosen) != buttonCount {
				continue
			}
			var f face
			for i, label := range group {
				if chosen>>i&1 == 1 {
					f.buttons = append(f.buttons, label)
				}
			}
			if messages := f.Rules(nil)[0].Messages(); len(messages) > 2 {
				t.Fatalf("got %q", messages)
			}
		}
	}
}
