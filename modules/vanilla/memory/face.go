package memory

import (
	"strconv"

	"defusebot/modules/internal/art"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	display int
	labels  []int
	done    int
}

func (f face) Text() string {
	return wording.Stage(f.done, stageCount) + " | display " + strconv.Itoa(f.display) + " | labels from the left: " + wording.Integers(f.labels, " ")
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
