package capacitordischarge

import (
	"strings"
	"testing"
	"time"

	"defusebot/modules/internal/kindtest"
	"defusebot/modules/needy/internal/countdown"
)

const full = `{"due":45000000000,"awake":true}`

func TestEachSecondHeldGivesBackFive(t *testing.T) {
	table := kindtest.Load(t, Kind, full)
	table.Expect(kindtest.Typo, "hold 0", "hold 0.0", "hold -1", "hold 1 2", "hold 1.2.3", "hold 1e3", "7")
	table.Wait(40 * time.Second)
	table.Explains("hold 8")
	table.Move("hold for 7 seconds")
	table.Wait(6 * time.Second)
	table.Equal(table.Display(), "35s | lever held")
	table.Expect(kindtest.Refused, "hold")
	table.Wait(10 * time.Second)
	table.Equal(table.Display(), "31s")
	table.Move("hold 10")
	table.Wait(10 * time.Second)
	table.Equal(table.Display(), "45s")
}

func TestABareHoldFillsItAndEarnsOnlyBelow25Seconds(t *testing.T) {
	for wait, want := range map[time.Duration]int{20 * time.Second: 0, 20*time.Second + time.Millisecond: 1} {
		table := kindtest.Load(t, Kind, full)
		table.Wait(wait)
		table.Move("hold")
		table.Wait(wait / gain)
		table.Equal(table.Display(), "45s")
		if table.Points != want {
			t.Errorf("a hold after %v earns %d", wait, table.Points)
		}
	}
}

func TestAHoldMayHaveAnyLength(t *testing.T) {
	for move, held := range map[string]time.Duration{
		"hold 12": 12 * time.Second, "hold 7.5": 7500 * time.Millisecond, "hold,.5s.": time.Second / 2, "hold7.": 7 * time.Second,
		"hold " + strings.Repeat("9", 400): longestHold,
	} {
		table := kindtest.Load(t, Kind, full)
		table.Wait(40 * time.Second)
		table.Move(move)
		table.Wait(held - 1)
		table.Shows("lever held")
		table.Wait(1)
		table.Equal(table.Display(), countdown.Timer{Left: min(5*time.Second+gain*held, length)}.Text(""))
		if (table.Points == 1) != (held >= time.Second) {
			t.Errorf("%q earns %d", move, table.Points)
		}
	}
}

func TestItBurstsOnce(t *testing.T) {
	table := kindtest.Load(t, Kind, full)
	table.Wait(44 * time.Second)
	table.Move("hold 1")
	table.Wait(time.Hour)
	table.Equal(strings.Join(table.Chat, "; "), "15s | type !1 hold; 1s | lever held; burst")
	table.Expect(kindtest.Refused, "hold")
	if len(table.Mistakes) != 1 || table.View().Alert != "" {
		t.Errorf("got %+v and %+v", table.Mistakes, table.View())
	}
}

func TestTheRulesEndWithAMoveThatFillsIt(t *testing.T) {
	table := kindtest.Load(t, Kind, full)
	table.Wait(40 * time.Second)
	_, form, _ := strings.Cut(table.RulesText(1), "Type !1 ")
	table.Move(strings.Fields(form)[0])
	table.Wait(8 * time.Second)
	table.Equal(table.Display(), "45s")
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{`{"seconds":46}`: "1 to 45"})
}
