package modules

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"
)

func TestDealtEdgeworkHasFiveWidgetsAndACleanSerial(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		e := DealEdgework(r)
		labels := slices.Sorted(slices.Values(slices.Concat(e.Lit, e.Unlit)))
		clean, err := e.Clean()
		if err != nil || clean.String() != e.String() || e.Holders+len(slices.Compact(labels))+len(e.Plates) != widgets || Offensive(e.Serial) {
			t.Fatalf("dealt %s: %v", e, err)
		}
	}
}

func TestEdgeworkInChat(t *testing.T) {
	for want, typed := range map[string]Edgework{
		"3B 2H // *FRK CAR // [Parallel, Serial] // AB3DE7": {
			Serial: " ab3de7", Batteries: 3, Holders: 2, Lit: []string{"frk"}, Unlit: []string{"Car "}, Plates: [][]string{{"parallel", "SERIAL"}},
		},
		"0B 0H // - // [Empty] [PS/2] // 7Q2XE4": {Serial: "7Q2XE4", Plates: [][]string{{}, {"ps/2"}}},
	} {
		if e, err := typed.Clean(); e.String() != want || err != nil {
			t.Errorf("got %s, %v; want %s", e, err, want)
		}
	}
}

func TestEdgeworkIsReadBackFromItsLineInChat(t *testing.T) {
	lines := map[string]string{"Edgework: 2b 1h//*car bob//[ps2, stereo rca] [empty]//ab3de7 ": "2B 1H // *CAR BOB // [PS/2, Stereo RCA] [Empty] // AB3DE7"}
	r := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		line := DealEdgework(r).String()
		lines[line] = line
	}
	for line, want := range lines {
		var typed Edgework
		if err := json.Unmarshal([]byte(strconv.Quote(line)), &typed); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		if e, err := typed.Clean(); e.String() != want || err != nil {
			t.Errorf("%s is read as %s, %v", line, e, err)
		}
	}
}

func TestImpossibleEdgeworkIsRefused(t *testing.T) {
	for _, e := range []Edgework{
		{}, {Serial: "AB3DEF"}, {Serial: "AB3DE7", Batteries: 3, Holders: 1}, {Serial: "AB3DE7", Holders: 1},
		{Serial: "AB3DE7", Lit: []string{"XYZ"}}, {Serial: "AB3DE7", Plates: [][]string{{"USB"}}},
	} {
		if _, err := e.Clean(); err == nil {
			t.Errorf("%+v passes", e)
		}
	}
}

func TestClockShowsTheDigitsOfItsFace(t *testing.T) {
	for want, b := range map[string]Bomb{
		"0459":  {Clock: 4*time.Minute + 59*time.Second + 870*time.Millisecond},
		"5789":  {Clock: 59*time.Second + 870*time.Millisecond},
		"059":   {Clock: 59*time.Second + 870*time.Millisecond, CountsUp: true},
		"12345": {Clock: 123*time.Minute + 45*time.Second},
	} {
		shown := ""
		for digit := range 10 {
			if b.ClockShows(digit) {
				shown += string(rune('0' + digit))
			}
		}
		if shown != want {
			t.Errorf("%v shows %s, want %s", b.Clock, shown, want)
		}
	}
}
