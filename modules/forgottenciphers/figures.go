package forgottenciphers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules/internal/art"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// grid is the place of a table: its top left corner, its cells' size and its text's.
type grid struct {
	x, y, width, height, size float64
	columns                   int
}

// centre is the middle of the ith cell in reading order.
func (g grid) centre(i int) (x, y float64) {
	return g.x + g.width*(float64(i%g.columns)+0.5), g.y + g.height*(float64(i/g.columns)+0.5)
}

func (g grid) cell(d *svg.Drawing, i int, text, ink string) {
	x, y := g.centre(i)
	d.Rect(x-g.width/2+1, y-g.height/2+1, g.width-2, g.height-2, 3, svg.Paint{Fill: svg.Screen})
	// SVG would collapse the plain spaces that align a column.
	d.Text(x, y, strings.ReplaceAll(text, " ", "\u00a0"), svg.Font{Size: g.size, Fill: ink, Mono: true})
}

func (g grid) draw(d *svg.Drawing, texts []string) {
	for i, text := range texts {
		g.cell(d, i, text, svg.White)
	}
}

func caption(d *svg.Drawing, x, y float64, text string) {
	d.Text(x, y, text, svg.Font{Size: 15, Fill: svg.Amber})
}

// codesFigure dims the letters that are not used.
func codesFigure(title, used string) string {
	d := svg.New(casing)
	caption(d, svg.Centre, 22, title)
	for i, letter := range alphabet {
		ink := wording.Either(strings.ContainsRune(used, letter), svg.White, rim)
		grid{10, 42, 95, 49, 22, 4}.cell(d, i, fmt.Sprintf("%c %-4s", letter, letterCodes[i]), ink)
	}
	return d.String()
}

// treeFigure draws a tree from its root on the left to one row for each leaf, with its symbol and bits.
func treeFigure(t tree, symbols string) string {
	d := svg.New(casing)
	caption(d, svg.Centre, 14, "From the left: 0 goes up, 1 goes down")
	depth := float64(slices.Max(list.Map(t, func(leaf string) int { return len(leaf) })))
	pitch := 364 / float64(len(t))
	font := svg.Font{Size: min(20, pitch), Fill: svg.White, Mono: true, Anchor: svg.Start}
	labels := 390 - (depth+2)*svg.MonoWidth*font.Size
	step := (labels - 24) / depth
	// node draws all below a node, and returns its y.
	var node func(bits string) float64
	node = func(bits string) float64 {
		x := 14 + step*float64(len(bits))
		if leaf := slices.Index(t, bits); leaf >= 0 {
			y := 28 + pitch*(float64(leaf)+0.5)
			d.Path(fmt.Sprintf("M%.4g %.4gH%.4g", x, y, labels-6), svg.Paint{Stroke: rim, Width: 1})
			d.Circle(x, y, 3, svg.Paint{Fill: svg.White})
			d.Text(labels, y, symbols[leaf:leaf+1]+"="+bits, font)
			return y
		}
		zero, one := node(bits+"0"), node(bits+"1")
		y := (zero + one) / 2
		d.Path(fmt.Sprintf("M%.4g %.4gV%.4gh%.4g", x, y, zero, step), svg.Paint{Stroke: svg.Green, Width: 2})
		d.Path(fmt.Sprintf("M%.4g %.4gV%.4gh%.4g", x, y, one, step), svg.Paint{Stroke: svg.Amber, Width: 2})
		return y
	}
	node("")
	return d.String()
}

// coloursFigure has the key on the colours, the flips of the triangle, and this puzzle's operators.
func (s solution) coloursFigure() string {
	d := svg.New(casing)
	k := s.rgba.cube
	caption(d, svg.Centre, 14, "Letter, RGB levels and colour")
	colours := grid{5, 26, 130, 21, 13, 3}
	for n := range colourNames {
		c, letter := nthColour(n), "✕"
		if letters, ok := k.letters(triangle{c, c, c, c, c, c}); ok {
			letter = letters[:1]
		}
		// The key runs down each column.
		i := k.place(c)%9*3 + k.place(c)/9
		colours.cell(d, i, fmt.Sprintf("  %s %s %-7s", letter, c.signs(), c.name()), wording.Either(c == k.skipped, svg.Red, svg.White))
		x, y := colours.centre(i)
		d.Circle(x-53, y, 6, svg.Paint{Fill: c.hex(), Stroke: rim, Width: 1})
	}
	drawFlips(d, 229)
	for i, o := range s.puzzle.operators {
		o.draw(d, svg.Centre+120*(float64(i)-float64(len(s.puzzle.operators)-1)/2)-44, 304)
	}
	return d.String()
}

// paletteFigure has the colours' levels, and the flips of the triangle.
func paletteFigure() string {
	d := svg.New(casing)
	caption(d, svg.Centre, 16, "RGB levels of each colour")
	colours := grid{5, 32, 130, 30, 16, 3}
	for n, name := range colourNames {
		colours.cell(d, n, fmt.Sprintf("  %s %-7s", nthColour(n).signs(), name), svg.White)
		x, y := colours.centre(n)
		d.Circle(x-54, y, 6, svg.Paint{Fill: nthColour(n).hex(), Stroke: rim, Width: 1})
	}
	drawFlips(d, 320)
	return d.String()
}

func drawFlips(d *svg.Drawing, y float64) {
	for i, name := range []string{"start", "TL", "TR", "BL"} {
		cells := grid{25 + 98*float64(i), y + 10, 19, 19, 14, 3}
		caption(d, cells.x+28, y, name)
		for place, cell := range []int{0, 1, 2, 3, 4, 6} {
			from := place
			if flip, ok := flips[name]; ok {
				from = flip[place]
			}
			cells.cell(d, cell, string(rune('a'+from)), svg.White)
		}
	}
}

func (o operator) draw(d *svg.Drawing, x, y float64) {
	g := grid{x, y, 22, 22, 16, 4}
	cells := levelSigns
	for row, results := range o.table {
		cells += levelSigns[row:row+1] + results
	}
	g.cell(d, 0, o.symbol, svg.Amber)
	for i, sign := range cells {
		g.cell(d, i+1, string(sign), wording.Either(i < 3 || i%4 == 3, svg.Green, svg.White))
	}
}

// drawLabelled draws the matrix with the manual's letters.
func (m matrix) drawLabelled(d *svg.Drawing, g grid) {
	g.draw(d, list.Map(m[:], strconv.Itoa))
	for i := range m {
		x, y := g.centre(i)
		d.Text(x-g.width/2+9, y, string(rune('a'+i)), svg.Font{Size: 14, Fill: art.Muted})
	}
}

// determinantFigure repeats two columns, so that each product is a straight diagonal.
func (m matrix) determinantFigure() string {
	d := svg.New(casing)
	m.drawLabelled(d, grid{15, 85, 74, 74, 28, 3})
	wide := grid{15, 85, 74, 74, 28, 5}
	for row := range 3 {
		wide.cell(d, 5*row+3, strconv.Itoa(m[3*row]), art.Muted)
		wide.cell(d, 5*row+4, strconv.Itoa(m[3*row+1]), art.Muted)
	}
	for column := range 3 {
		x, y := wide.centre(column)
		d.Path(fmt.Sprintf("M%g %gl34 34m40 40l34 34", x+20, y+20), svg.Paint{Stroke: svg.Green, Width: 4})
		d.Path(fmt.Sprintf("M%g %gl-34 34m-40 40l-34 34", x+128, y+20), svg.Paint{Stroke: svg.Red, Width: 4})
	}
	d.Text(svg.Centre, 45, "Multiply along each diagonal", svg.Font{Size: 20, Fill: svg.White})
	d.Text(svg.Centre, 336, "add ↘ aei, bfg, cdh", svg.Font{Size: 20, Fill: svg.Green})
	d.Text(svg.Centre, 368, "subtract ↙ ceg, afh, bdi", svg.Font{Size: 20, Fill: svg.Red})
	return d.String()
}

func (w hillWork) inverseFigure() string {
	d := svg.New(casing)
	caption(d, 95, 20, "The matrix")
	w.matrix.drawLabelled(d, grid{8, 36, 58, 46, 20, 3})
	caption(d, 293, 20, "Its adjugate")
	grid{194, 36, 66, 46, 17, 3}.draw(d, adjugateFormulas)
	caption(d, svg.Centre, 202, fmt.Sprintf("Each of these × %d, modulo 26", w.y))
	grid{8, 220, 128, 56, 17, 3}.draw(d, list.Map(adjugateFormulas, w.matrix.fillIn))
	return d.String()
}

func (s solution) wordFigure() string {
	d := svg.New(casing)
	caption(d, 94, 20, "The inverse")
	grid{10, 36, 56, 50, 22, 3}.draw(d, list.Map(s.hill.inverse[:], strconv.Itoa))
	caption(d, 304, 20, "Each group in turn")
	d.Text(199, 111, "×", svg.Font{Size: 28, Fill: svg.Amber})
	for i, group := range wording.Chunks(s.rgba.decrypted, 3) {
		grid{220 + 90*float64(i), 36, 80, 50, 22, 1}.draw(d, list.Map([]byte(group), numbered))
	}
	caption(d, svg.Centre, 212, "Letters as numbers")
	grid{8, 230, 55, 40, 18, 7}.draw(d, list.Map([]byte(alphabet), numbered))
	return d.String()
}
