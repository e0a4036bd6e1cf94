package omegadestroyer

import (
	"fmt"

	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// A character is drawn in a cell of this size, and follows the last at pitch.
const (
	cellWidth  = 20
	cellHeight = 40
	pitch      = 31
)

// segments are the usual a to g, and the diagonals of N and Z.
var segments = map[rune]string{
	'a': "M4 0h12", 'b': "M20 4v12", 'c': "M20 24v12", 'd': "M4 40h12", 'e': "M0 24v12", 'f': "M0 4v12", 'g': "M4 20h12",
	'n': "M4 8L16 32", 'z': "M17 6L3 34",
}

var glyphs = map[rune]string{
	'0': "abcdef", '1': "bc", '2': "abdeg", '3': "abcdg", '4': "bcfg",
	'5': "acdfg", '6': "acdefg", '7': "abc", '8': "abcdefg", '9': "abcdfg",
	'-': "g", 'E': "adefg", 'H': "bcefg", 'N': "bcefn", 'O': "abcdef", 'Z': "adz",
}

// drawSegments centres a text on x, y.
func drawSegments(d *svg.Drawing, x, y, scale float64, text, colour string) {
	left := -float64(pitch*(len(text)-1)+cellWidth) / 2
	for i, character := range text {
		place := fmt.Sprintf("translate(%g %g) scale(%g) skewX(-5) translate(%g %d)", x, y, scale, left+float64(pitch*i), -cellHeight/2)
		d.Transform(place, func() {
			d.Path(segmentPath(glyphs['8']), svg.Paint{Stroke: colour + "14", Width: 4.6})
			d.Path(segmentPath(glyphs[character]), svg.Paint{Stroke: colour, Width: 4.6})
		})
	}
}

func segmentPath(lit string) string {
	return wording.List([]rune(lit), "", func(_ int, segment rune) string { return segments[segment] })
}
