package morsecode

import (
	"regexp"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

func TestTheRulesAloneSolveIt(t *testing.T) {
	code := regexp.MustCompile(`\[[.-]+\]`)
	for seed := range uint64(200) {
		table := kindtest.Practice[modules.Module](t, Kind, seed, "")
		rules, word := table.RulesText(1), ""
		for _, letter := range code.FindAllString(table.Display(), -1) {
			_, row, _ := strings.Cut(rules, letter+": ")
			word += strings.ToLower(row[:1])
		}
		_, row, _ := strings.Cut(rules, word+": ")
		table.Expect(kindtest.Solve, "tx "+row[:len("3.505")])
	}
}
