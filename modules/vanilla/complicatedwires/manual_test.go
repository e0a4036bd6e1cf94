package complicatedwires

import (
	"regexp"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

func TestTheRulesAloneSolveIt(t *testing.T) {
	shown, rowEnd := regexp.MustCompile(`(\d) ([^|]*star)`), regexp.MustCompile(`;| \|`)
	batteries := regexp.MustCompile(`\b([2-9]|\d\d) batteries`)
	for seed := range uint64(200) {
		table := kindtest.Practice[modules.Module](t, Kind, seed, "")
		rules, edgework, _ := strings.Cut(table.RulesText(2), "On this bomb:")
		holds := map[string]bool{
			"cut":                                    true,
			"cut if the serial's last digit is even": strings.Contains(edgework, "last digit is even"),
			"cut if there is a parallel port":        strings.Contains(edgework, "a parallel port"),
			"cut if there are 2 or more batteries":   batteries.MatchString(edgework),
		}
		move := "cut"
		for _, seen := range shown.FindAllStringSubmatch(table.Display(), -1) {
			_, rest, _ := strings.Cut(rules, " "+strings.Replace(seen[2], "+white", "", 1)+": ")
			if holds[rowEnd.Split(rest, 2)[0]] {
				move += " " + seen[1]
			}
		}
		table.Expect(kindtest.Solve, move)
	}
}

func TestTheRulesLeaveOutWhatNoWireNeeds(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"wires":[{"colors":["red","white"],"led":true,"star":false},{"colors":["white"],"led":false,"star":true}]}`)
	_, rows, _ := strings.Cut(table.RulesText(1), ": ")
	table.Equal(rows, "white, LED off, star: cut; red, LED on, no star: cut if there are 2 or more batteries | "+
		"On this bomb: 2 batteries. | Type !1 cut NUMBERS, with every wire to cut.")
}
