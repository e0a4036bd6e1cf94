package memory

import (
	"strconv"

	"defusebot/modules/internal/svg"
	"defusebot/modules/vanilla/internal/art"
	"defusebot/modules/vanilla/internal/grammar"
)

type face struct {
	display int
	labels  []int
	done    int
}

func (f face) Text() string {
	return "stage " + grammar.Number(min(f.done, stageCount-1)) + " of 5 | display " + strconv.Itoa(f.display) +
		" | labels from the left: " + spaced(f.labels)
}

func spaced(labels []int) string {
	text := make([]byte, 0, 2*buttonCount)
	for _, label := range labels {
		text = append(text, ' ', byte('0'+label))
	}
	return string(text[1:])
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	art.Screen(d, 16, 20, 320, 200)
	d.Text(176, 120, strconv.Itoa(f.display), svg.Font{Size: 150, Fill: svg.Paper})
	for i, label := range f.labels {
		x := float64(16 + i*82)
		art.Key(d, x, 240, 74, 134)
		d.Text(x+37, 307, strconv.Itoa(label), svg.Font{Size: 68, Fill: svg.Ink})
	}
	art.Stages(d, f.done, stageCount)
	return d.String()
}
