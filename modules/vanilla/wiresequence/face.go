package wiresequence

import (
	"regexp"
	"slices"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	panel  int
	wires  [postsPerPanel]wire
	cut    [postsPerPanel]bool
	solved bool
}

func (f face) post(i int) int { return f.panel*postsPerPanel + i }

func (f face) Text() string {
	return "panel " + grammar.Number(f.panel) + " of 4 | " + wording.List(f.wires[:], " | ", func(i int, w wire) string {
		return wording.Wire(f.post(i), wording.Either(w == wire{}, "no wire", w.Colour+" to "+w.To), f.cut[i])
	})
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Rect(14, 62, 324, 276, 12, art.Outlined(art.Plate))
	art.Key(d, 131, 12, 90, 34)
	d.Path("M176 20l16 18h-32z", svg.Paint{Fill: svg.Ink})
	art.Key(d, 131, 348, 90, 34)
	d.Path("M176 375l16-18h-32z", svg.Paint{Fill: svg.Ink})
	rowY := func(i int) float64 { return float64(110 + 90*i) }
	for i, letter := range letters {
		numberY := rowY(i)
		if f.wires[i] != (wire{}) {
			numberY -= 17
			art.Tag(d, 68, rowY(i)+19, f.wires[i].Colour)
		}
		// "cut" is written out because a crossing wire may hide the gap.
		number, size := grammar.Number(f.post(i)), 34.0
		if f.cut[i] {
			number, size = number+" cut", 26
		}
		d.Text(68, numberY, number, svg.Font{Size: size, Fill: svg.Ink})
		d.Text(314, rowY(i), letter, svg.Font{Size: 34, Fill: svg.Ink})
		d.Circle(134, rowY(i), 10, art.Outlined(art.Muted))
		d.Circle(282, rowY(i), 10, art.Outlined(art.Muted))
	}
	for i, w := range f.wires {
		if w != (wire{}) {
			art.Wire(d, 134, rowY(i), 282, rowY(slices.Index(letters, w.To)), f.cut[i], w.Colour)
		}
	}
	done := f.panel
	if f.solved {
		done = panelCount
	}
	art.Stages(d, done, panelCount)
	return d.String()
}

var wireText = regexp.MustCompile(`(\d+) ([a-z]+) to ([ABC])( \(cut\))?`)

func player(s modules.Sight) modules.Advice {
	var all posts
	for _, display := range s.Displays {
		for _, seen := range wireText.FindAllStringSubmatch(display, -1) {
			all[grammar.Index(seen[1])] = wire{seen[2], seen[3]}
		}
	}
	var advice modules.Advice
	for _, seen := range wireText.FindAllStringSubmatch(s.Latest(), -1) {
		switch {
		case seen[4] != "":
		case all.needsCutting(grammar.Index(seen[1])):
			advice.Right += "cut " + seen[1] + " "
			advice.Wrong = down
		default:
			advice.Wrong = "cut " + seen[1]
		}
	}
	advice.Right += down
	return advice
}
