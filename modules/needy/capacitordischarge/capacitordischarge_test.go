package capacitordischarge

import (
	"strings"
	"testing"
	"time"

	"defusebot/modules/internal/kindtest"
)

const full = `{"due":45000000000,"awake":true}`

func TestEachSecondHeldGivesBackFive(t *testing.T) {
	table := kindtest.Load(t, Kind, full)
	table.Expect(kindtest.Typo, "hold 0", "hold 11", "hold 1 2", "7", "hold 1.5")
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
