package unfaircipher

import (
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// gridFigure draws cells in reading order, between a title and a note. The marked ones are amber.
func gridFigure(title, note string, cells []string, columns int, marked func(i int) bool) string {
	d := svg.New(svg.Casing)
	width, height := 370/float64(columns), 310/float64((len(cells)+columns-1)/columns)
	for i, text := range cells {
		x, y := 15+width*float64(i%columns), 46+height*float64(i/columns)
		d.Rect(x+2, y+2, width-4, height-4, 6, svg.Paint{Fill: svg.Screen})
		d.Text(x+width/2, y+height/2, text, svg.Font{Size: 0.6 * height, Fill: wording.Either(marked(i), svg.Amber, svg.White), Mono: true})
	}
	d.Text(svg.Centre, 24, title, svg.Font{Size: 22, Fill: svg.Amber})
	d.Text(svg.Centre, 377, note, svg.Font{Size: 20, Fill: svg.White})
	return d.String()
}

func squareFigure(name, key string, way direction) string {
	own := len(list.Unique([]byte(withoutJ(key))))
	note := wording.Either(way == encrypt, "row: right, column: down", "row: left, column: up")
	return gridFigure("Key "+name+", then the alphabet", note, cells(key), side, func(i int) bool { return i < own })
}

func monthFigure(month string) string {
	var cells []string
	for _, weekday := range weekdays {
		cells = append(cells, weekday, keyB(weekday, month))
	}
	return gridFigure("Key B in "+month, "", cells, 2, func(i int) bool { return i%2 == 0 })
}

// shiftFigure has the alphabet in three rows, with each letter's result below it.
func shiftFigure(offset int) string {
	const columns = 9
	var letters string
	for _, row := range wording.Chunks(alphabet, columns) {
		gap := wording.Optional(len(row) < columns, " ")
		letters += row + gap + shift(row, -offset) + gap
	}
	return gridFigure("The screen's letter", "becomes the one below it", wording.Chunks(letters, 1), columns, func(i int) bool { return i/columns%2 == 0 })
}
