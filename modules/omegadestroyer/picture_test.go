package omegadestroyer

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"
)

// pictureStates has every kind of face, by the words that tell it apart without
// its colours.
var pictureStates = map[string]func(*table){
	"SCRAMBLED, KYBER changes at 420": func(*table) {},
	"MUTED, SPLIT, INPUT":             func(tb *table) { tb.Move("35 split mute") },
	"Buttons locked":                  func(tb *table) { tb.Move(holdExample) },
	"Grace until 429":                 func(tb *table) { tb.runTo(420) },
	"KYBER 1890, reset at 1900":       func(tb *table) { tb.runTo(1889) },
	"Grace, then reset at 1900":       func(tb *table) { tb.runTo(1890) },
	"SOLVED":                          func(tb *table) { tb.Move(knownPassword + " submit at 366") },
	"Full reset, then MWYTH":          func(tb *table) { tb.Move("hold tl for 11 then press br") },
	"MWYTH, SCRAMBLED":                func(tb *table) { tb.enterMWYTH(); tb.runTo(270) },
	"MWYTH, PAINs":                    func(tb *table) { tb.enterMWYTH(); tb.Move("pains") },
	"!1 ez leaves MWYTH":              func(tb *table) { tb.enterMWYTH(); tb.Move("submit") },
	"MWYTH OFF":                       func(tb *table) { tb.enterMWYTH(); tb.Move("submit"); tb.Move("ez") },
}

func TestPicturesNameTheirState(t *testing.T) {
	for want, reach := range pictureStates {
		tb := knownTable(t)
		reach(tb)
		var picture struct {
			Texts []string `xml:"text"`
		}
		if err := xml.Unmarshal([]byte(tb.View().Face.Picture()), &picture); err != nil {
			t.Fatal(err)
		}
		words := slices.DeleteFunc(picture.Texts, func(text string) bool { return len(text) == 1 })
		if got := strings.Join(words, ", "); !strings.Contains(got, want) {
			t.Errorf("%q is drawn with %q, want %q", tb.Display(), got, want)
		}
	}
}

func TestBacklightsCountDownFromTheBottom(t *testing.T) {
	for at, want := range map[int][5]string{
		210: {green, green, green, green, green},
		231: {green, green, green, green, yellow},
		335: {yellow, yellow, yellow, yellow, yellow},
		336: {yellow, yellow, yellow, yellow, red},
		419: {yellow, red, red, red, red},
		420: {green, green, green, green, green},
	} {
		tb := newTable(t, 1)
		tb.runTo(at)
		var got [5]string
		for row := range got {
			got[row] = backlight(tb.View().Face.(face).tenthsElapsed, len(got)-row)
		}
		if got != want {
			t.Errorf("t=%d: %v, want %v", at, got, want)
		}
	}
}
