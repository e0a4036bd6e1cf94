package morsecode

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"defusebot/modules/internal/art"
	"defusebot/modules/internal/svg"
)

type face struct {
	signal []string
	dial   string
	solved bool
}

// Text brackets the letters: in a chat font a space is no wider than a dot.
func (f face) Text() string {
	return "flashes [" + strings.Join(f.signal, "] [") + "] | dial at " + f.dial + " MHz"
}

const (
	beat = 250 * time.Millisecond

	dotBeats, dashBeats = 1, 3
	// These gaps add to the dark beat after every mark.
	letterGap, wordGap = 3, 8
)

func (f face) beats() []bool {
	var beats []bool
	for _, letter := range f.signal {
		for _, mark := range letter {
			length := dotBeats
			if mark == '-' {
				length = dashBeats
			}
			beats = slices.Concat(beats, slices.Repeat([]bool{true}, length), []bool{false})
		}
		beats = append(beats, make([]bool, letterGap)...)
	}
	return append(beats, make([]bool, wordGap)...)
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Rect(70, 48, 260, 52, 8, art.Outlined(art.Plate))
	d.Rect(110, 30, 180, 88, 44, art.Outlined("#4a3712"))
	if !f.solved {
		d.Flash(f.beats(), beat, func() {
			d.Rect(110, 30, 180, 88, 44, svg.Paint{Fill: "#ffe9a3", Stroke: art.Amber + "aa", Width: 22})
		})
	}
	d.Rect(24, 150, 352, 60, 8, art.Outlined(svg.Paper))
	for i := range stations {
		d.Path(fmt.Sprintf("M%d 164v%d", stopX(i), 32-i%2*14), svg.Paint{Stroke: art.Engraved, Width: 3})
	}
	d.Path(fmt.Sprintf("M%d 146v68", stopX(stationAt(f.dial))), svg.Paint{Stroke: art.Fill("red"), Width: 8})
	art.Screen(d, 24, 228, 352, 76)
	d.Text(200, 266, f.dial+" MHz", svg.Font{Size: 54, Fill: art.Amber, Mono: true})
	art.Key(d, 140, 320, 120, 56)
	d.Text(200, 348, "TX", svg.Font{Size: 34, Fill: svg.Ink})
	return d.String()
}

func stopX(station int) int { return 42 + 21*station }
