package whosonfirst

import (
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	display string
	buttons []string
	done    int
}

var beforeButton = [buttonCount]string{" | top row 1 [", " 2 [", " | middle row 3 [", " 4 [", " | bottom row 5 [", " 6 ["}

// Text brackets every label, since LEFT, MIDDLE and BLANK would read as ordinary words.
func (f face) Text() string {
	display := wording.Either(f.display == "", "[ ] (no text)", "["+f.display+"]")
	buttons := wording.List(f.buttons, "", func(i int, label string) string { return beforeButton[i] + label + "]" })
	return wording.Stage(f.done, stageCount) + " | display " + display + buttons
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	art.Screen(d, 16, 18, 320, 84)
	d.Text(176, 60, f.display, svg.Font{Size: 46, Fill: svg.Paper})
	for i, label := range f.buttons {
		x, y := float64(16+i%2*164), float64(116+i/2*92)
		art.Key(d, x, y, 156, 78)
		d.Text(x+16, y+17, grammar.Number(i), svg.Font{Size: 20, Fill: art.Engraved})
		d.Text(x+78, y+47, label, svg.Font{Size: 27, Fill: svg.Ink})
	}
	art.Stages(d, f.done, stageCount)
	return d.String()
}
