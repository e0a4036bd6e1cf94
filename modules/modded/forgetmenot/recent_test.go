package forgetmenot

import (
	"strings"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/wording"
)

func dealt(t *testing.T, stages int) *kindtest.Table[*module] {
	table := kindtest.New[*module](t, Kind, 1)
	table.Bomb = modules.Bomb{Edgework: modules.DealEdgework(table.Rand), Feeders: stages}
	table.Deal("")
	return table
}

func TestANewStageCallsForAttention(t *testing.T) {
	table := dealt(t, 10)
	table.Equal(table.View().Alert, "note stage 1's digit")
	table.RunUntil(table.View().Until)
	table.Equal(table.View().Alert, "")
	table.Feed(false)
	table.Equal(table.View().Alert, "note stage 2's digit")
	table.Wait(noticeTime - time.Second)
	table.Feed(false)
	table.Equal(table.View().Alert, "note the digits of stages 1 to 3")
	table.Wait(noticeTime)
	table.Equal(table.View().Alert, "")
	table.Feed(false)
	table.Equal(table.Look("recent"), "stages 3 to 4 showed "+table.Module.Digits[2:4])
}

func TestEveryDigitOfManySolvesInOneInstantCanBeRead(t *testing.T) {
	for _, c := range []struct{ stages, solves int }{{21, 20}, {20, 20}, {mostStages, mostStages}} {
		table := dealt(t, c.stages)
		table.Wait(time.Hour)
		for range c.solves {
			table.Feed(false)
		}
		digits := table.Module.Digits
		drawn := func() bool {
			_, picture, _ := strings.Cut(table.View().Face.Picture(), "stages 1 to ")
			texts := wording.List(strings.Split(picture, "</text>"), "", func(_ int, text string) string { return text[strings.LastIndex(text, ">")+1:] })
			return strings.Contains(strings.ReplaceAll(texts, " ", ""), digits)
		}
		table.Wait(2 * time.Minute)
		if !drawn() || table.View().Alert == "" {
			t.Errorf("%v: the picture lacks %s, or has no alert", c, digits)
		}
		table.RunUntil(table.View().Until)
		if drawn() {
			t.Errorf("%v: the digits stay on show for good", c)
		}
		_, repeated, _ := strings.Cut(table.Look("recent"), " showed ")
		table.Equal(repeated, inThrees(digits))
	}
}

func TestRecentShowsNoStageThatIsStillToCome(t *testing.T) {
	for stored, want := range map[string]string{
		fresh:                             "stage 1 showed 6",
		`{"digits":"6071234","solves":3}`: "stages 3 to 4 showed 71",
		`{"digits":""}`:                   "no stages | any digit solves it",
	} {
		table := kindtest.Load(t, Kind, stored)
		table.Equal(table.Look("recent"), want)
	}
}
