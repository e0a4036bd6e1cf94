package switches

import (
	"fmt"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

// follow is a viewer who has only the display and the rules, and tries the nearest patterns first.
func follow(display, rules string) string {
	sides := strings.Split(strings.NewReplacer("switches", "", "lights", "", "up", "U", "down", "D", " ", "").Replace(display), "|")
	moves := map[string]string{sides[0]: "flip"}
	for queue := []string{sides[0]}; len(queue) > 0; queue = queue[1:] {
		for i, side := range queue[0] {
			next := queue[0][:i] + string('U'+'D'-side) + queue[0][i+1:]
			if moves[next] == "" && !strings.Contains(rules, next) {
				moves[next] = fmt.Sprint(moves[queue[0]], " ", i+1)
				queue = append(queue, next)
			}
		}
	}
	return moves[sides[1]]
}

func TestTheRulesAreEnough(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Practice[modules.Module](t, Kind, seed, "")
		table.Expect(kindtest.Solve, follow(table.Display(), table.RulesText(1)))
	}
}

func TestTheManualFitsChat(t *testing.T) {
	table := kindtest.Practice[modules.Module](t, Kind, 1, "")
	for _, chapter := range Kind.Manual() {
		table.CheckRules(chapter)
	}
}

func TestNoStartOfTheExampleIsAMove(t *testing.T) {
	table := kindtest.Practice[modules.Module](t, Kind, 1, "")
	words := strings.Fields(strings.ToLower(Kind.Example))[1:]
	for i := range words {
		table.Expect(kindtest.Typo, strings.Join(words[:i+1], " "))
	}
}
