package omegadestroyer

import (
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// figure is a table or grid for one exercise. It shows what the method starts from,
// and never the exercise's value.
type figure struct{ *svg.Drawing }

const (
	grey      = "#aab4c4"
	cellPitch = 31
)

func newFigure(title string) figure {
	f := figure{svg.New(casing)}
	f.label(svg.Centre, 24, title)
	return f
}

func (f figure) label(x, y float64, text string) { f.Text(x, y, text, svg.Font{Size: 17, Fill: grey}) }

func (f figure) digits(x, y float64, text, colour string) {
	f.Text(x, y, text, svg.Font{Size: 22, Fill: colour, Mono: true})
}

// cells draws each character in a box, from x to the right. A space is a box to fill in.
func (f figure) cells(x, y float64, text, colour string) {
	for i := range len(text) {
		f.Rect(x+float64(cellPitch*i), y-15, cellPitch-2, 30, 4, svg.Paint{Fill: svg.Screen, Stroke: frame, Width: 1})
		f.digits(x+float64(cellPitch*i)+14.5, y, text[i:i+1], colour)
	}
}

func (tc teacher) readingsFigure() string {
	f := newFigure("Which displays are backwards?")
	f.label(55, 70, "worth")
	for pair := range 4 {
		x := float64(106 + 72*pair)
		f.digits(x+30, 70, strconv.Itoa(8>>pair), yellow)
		for i, s := range tc.shown {
			f.cells(x, float64(112+42*i), s.digits[2*pair:2*pair+2], white)
		}
	}
	for i, s := range tc.shown {
		f.label(55, float64(112+42*i), "t="+strconv.Itoa(s.t))
	}
	f.label(svg.Centre, 372, "k = 16*"+strconv.Itoa(tc.top())+" + what they are worth")
	return f.String()
}

func (tc teacher) gapsFigure() string {
	f := newFigure("Subtract each from the one below")
	const top, rowPitch = 120.0, 76.0
	// Each column of differences lies half a row lower than its neighbour.
	for column, heading := range []string{"R_v", "gap", "2α"} {
		x := []float64{124, 262, 358}[column]
		f.label(x, 76, heading)
		for row := range 4 - column {
			y := top + rowPitch*(float64(row)+float64(column)/2)
			if column == 0 {
				f.label(34, y, strconv.Itoa(tc.shown[row].t))
				f.digits(x, y, eightDigits(tc.values()[row]), white)
			} else {
				width := 150 - 45*float64(column)
				f.Rect(x-width/2, y-17, width, 34, 4, svg.Paint{Fill: svg.Screen, Stroke: frame, Width: 1})
				f.digits(x, y, "?", yellow)
			}
		}
	}
	f.label(34, 76, "t")
	return f.String()
}

func (tc teacher) passesFigure() string {
	keys := []modules.Row{{Key: "α", Value: decimal(tc.Alpha)}}
	for i := range tc.alphas[1:] {
		keys = append(keys, modules.Row{Key: "P" + strconv.Itoa(i+1), Value: strconv.Itoa(tc.Pains[i])})
	}
	return autokeyFigure("R_v", tc.raw, keys...)
}

// autokeyFigure has a pass for each key's name and start.
func autokeyFigure(inputName, input string, keys ...modules.Row) string {
	f := newFigure("Each result also joins the key")
	y, rowPitch := 130.0, 60.0
	if len(keys) > 1 {
		y, rowPitch = 58, 32
	}
	row := func(name, digits, colour string) {
		f.label(66, y, name)
		f.cells(130, y, digits+strings.Repeat(" ", passwordLength-len(digits)), colour)
		y += rowPitch
	}
	row(inputName, input, white)
	for _, key := range keys {
		row("+ "+key.Key+" key", key.Value, yellow)
		row("=", "", white)
	}
	return f.String()
}

func (tc teacher) bifidFigure() string {
	f := newFigure("Write the column, then the row")
	f.cells(76, 66, tc.alphaOutput(), cyan)
	f.label(106, 128, "column")
	f.Transform("rotate(-90 18 222)", func() { f.label(18, 222, "row") })
	for i, row := range wording.Chunks(tc.beta.grid, 3) {
		f.digits(float64(74+cellPitch*i), 158, strconv.Itoa(i), yellow)
		f.digits(44, float64(190+32*i), strconv.Itoa(i), yellow)
		f.cells(60, float64(190+32*i), row, white)
	}
	f.label(294, 112, "fill across,")
	f.label(294, 134, "read down")
	for row := range 4 {
		y := float64(190 + 32*row + 6*(row/2))
		f.cells(230, y, "  ", white)
		f.cells(298, y, "  ", white)
	}
	for quadrant, pain := range tc.Pains {
		if tc.mwyth() {
			f.digits(float64(260+68*(quadrant%2)), float64(160+163*(quadrant/2)), "+"+strconv.Itoa(pain/10), magenta)
		}
	}
	f.label(svg.Centre, 372, wording.Either(tc.beta.grid[8] == '0', "9", "0")+" is not in the grid: write 0 0")
	return f.String()
}

// figure draws the machine's rows, and marks one digit's trace in them.
func (e *enigma) figure(title, trace string) string {
	const left, down, up = 84, "#1d7a45", "#a8480f"
	f := newFigure(title)
	// row fills in the cells of the digits that are read on the way down and on the way up.
	row := func(y float64, digits, colour string, downward, upward byte) {
		f.cells(left, y, digits, colour)
		for i, digit := range []byte{downward, upward} {
			if column := strings.IndexByte(digits, digit); column >= 0 {
				f.Rect(float64(left+cellPitch*column), y-15, cellPitch-2, 30, 4, svg.Paint{Fill: []string{down, up}[i]})
				f.digits(float64(left+cellPitch*column)+14.5, y, string(digit), white)
			}
		}
	}
	f.label(42, 56, "plug")
	row(56, e.plugboard, cyan, trace[0], trace[8])
	for i, w := range []wheel{e.top, e.middle, e.bottom} {
		y := float64(96 + 72*i)
		f.label(42, y+16, []string{"top", "middle", "bottom"}[i])
		row(y, w.wired(), yellow, trace[1+i], trace[7-i])
		row(y+32, w.plain(), white, trace[1+i], trace[7-i])
		star := strings.Index(w.plain(), strconv.Itoa(w.layout))
		f.Rect(float64(left+cellPitch*star), y-15, cellPitch-2, 62, 6, svg.Paint{Stroke: magenta, Width: 3})
	}
	f.label(42, 328, "reflect")
	row(312, e.reflector.plain(), white, 0, trace[4])
	row(344, e.reflector.wired(), yellow, trace[4], 0)
	f.label(svg.Centre, 380, "Yellow is wired; the frame is the *")
	return f.String()
}
