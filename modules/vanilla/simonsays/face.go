package simonsays

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"defusebot/modules/internal/art"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	flashes, pressed []string
	strikes          int
	solved           bool
}

// Text repeats the bomb's strikes, since one on any module changes the answer.
func (f face) Text() string {
	text := "stage " + strconv.Itoa(len(f.flashes)) + " | flashes " + strings.Join(f.flashes, ", ")
	if f.solved {
		return text
	}
	return text + " | the bomb has " + strikesText(f.strikes) +
		wording.Optional(len(f.pressed) > 0, " | pressed so far: "+strings.Join(f.pressed, ", "))
}

const (
	beat       = 300 * time.Millisecond
	pauseBeats = 7
)

var padPlaces = []struct {
	colour, dim string
	x, y        float64
}{
	{blue, "#1a3675", 200, 108},
	{red, "#741f22", 108, 200},
	{yellow, "#75641a", 292, 200},
	{green, "#134a28", 200, 292},
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Text(16, 28, "stage "+strconv.Itoa(len(f.flashes)), svg.Font{Size: 24, Fill: svg.Paper, Anchor: svg.Start})
	if len(f.pressed) > 0 {
		d.Text(388, 28, strconv.Itoa(len(f.pressed))+" pressed", svg.Font{Size: 24, Fill: art.Amber, Anchor: svg.End})
	}
	for _, pad := range padPlaces {
		diamond := fmt.Sprintf("M%g %gl84 84-84 84-84-84z", pad.x, pad.y-84)
		d.Path(diamond, art.Outlined(pad.dim))
		d.Text(pad.x, pad.y, pad.colour, svg.Font{Size: 28, Fill: svg.Paper})
		if f.solved {
			continue
		}
		d.Flash(f.beats(pad.colour), beat, func() {
			d.Path(diamond, svg.Paint{Fill: art.Fill(pad.colour), Stroke: "#ffffff", Width: 10})
			d.Text(pad.x, pad.y, pad.colour, svg.Font{Size: 28, Fill: art.InkOn(pad.colour)})
		})
	}
	return d.String()
}

// beats has a dark beat after every flash, to separate two flashes of one colour.
func (f face) beats(colour string) []bool {
	var beats []bool
	for _, flash := range f.flashes {
		beats = append(beats, flash == colour, flash == colour, false)
	}
	return append(beats, make([]bool, pauseBeats)...)
}
