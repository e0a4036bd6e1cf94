package ventinggas

import (
	"strings"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

func asking(t *testing.T, question string) *kindtest.Table[modules.Module] {
	return kindtest.Load(t, Kind, `{"due":40000000000,"awake":true,"question":"`+question+`"}`)
}

func TestNoToVentingOnlyWarns(t *testing.T) {
	table := asking(t, vent)
	table.Expect(kindtest.Typo, "press", "yes no", "not", "yes 1")
	table.Wait(9 * time.Second)
	table.Expect(kindtest.Made, "n")
	table.Equal(table.Display(), "VENT GAS? | venting prevents explosions | 31s")
	table.Wait(16 * time.Second)
	table.Equal(table.Chat[1], "VENT GAS? | venting prevents explosions | 15s | type !1 followed by yes or no")
	table.Expect(kindtest.Made, "press, y")
	table.Equal(table.Display(), "asleep")
	table.Expect(kindtest.Refused, "yes")
	if table.Points != 1 {
		t.Errorf("got %d points", table.Points)
	}
}

func TestYesToDetonatingStrikes(t *testing.T) {
	for move, want := range map[string]kindtest.Outcome{"yes": kindtest.Strike, "no": kindtest.Made} {
		table := asking(t, detonate)
		table.Expect(want, move)
		table.Equal(table.Display(), "asleep")
		table.Explains("no")
	}
}

func TestSleepsLast10To40SecondsAndOneQuestionInTenIsToDetonate(t *testing.T) {
	table := kindtest.New[*module](t, Kind, 1)
	table.Deal("")
	detonations, sleeps := 0, map[time.Duration]bool{}
	for range 1000 {
		table.RunUntil(table.Module.Due)
		if table.Module.Question == detonate {
			detonations++
		}
		table.Move(answerTo(table.Module.Question))
		sleeps[table.Module.Due-table.Bomb.Now] = true
	}
	if detonations < 70 || detonations > 130 || len(sleeps) != 31 || !sleeps[10*time.Second] || !sleeps[40*time.Second] {
		t.Errorf("%d of 1000 were to detonate, with the sleeps %v", detonations, sleeps)
	}
}

func TestTheRulesAloneAnswerIt(t *testing.T) {
	for _, question := range questions {
		table := asking(t, question)
		_, row, _ := strings.Cut(table.RulesText(1), grammar.Field(table.Display(), "")+": ")
		table.Expect(kindtest.Made, strings.TrimSuffix(strings.Fields(row)[0], ";"))
		table.Equal(table.Display(), "asleep")
	}
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{`{"question":"why?"}`: "none of"})
}
