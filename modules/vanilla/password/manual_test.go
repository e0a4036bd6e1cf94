package password

import (
	"regexp"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

func TestTheRulesAloneSolveIt(t *testing.T) {
	column := regexp.MustCompile(`column \d:([a-z ]+)\|? ?`)
	for seed := range uint64(200) {
		table := kindtest.Practice[modules.Module](t, Kind, seed, "")
		letters := column.ReplaceAllStringFunc(strings.ToLower(table.Display()), func(shown string) string {
			return "[" + strings.ReplaceAll(column.FindStringSubmatch(shown)[1], " ", "") + "]"
		})
		_, listed, _ := strings.Cut(table.RulesText(1), ":")
		table.Expect(kindtest.Solve, "submit "+regexp.MustCompile(letters).FindString(listed))
	}
}
