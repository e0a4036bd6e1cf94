package maze

import (
	"fmt"
	"slices"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

const walking = "Walk to the goal (■ to ▲ on screen), crossing no wall. Letters are columns, numbers rows. A step is u, d, l or r: up, down, left, right."

func manual() (chapters []modules.Rules) {
	chapters = append(chapters, modules.Rules{Title: "Walking", Paragraphs: []modules.Paragraph{
		{Text: walking},
		{Text: "A1 is top left, and F1 top right. The two markers only tell which maze it is. A1-B1 is a wall between those two cells."},
	}})
	for m := maze(1); m <= mazeCount; m++ {
		markers := m.markers()
		chapters = append(chapters, modules.Rules{
			Title:      fmt.Sprintf("Maze %d: markers %s and %s", m, markers[0], markers[1]),
			Paragraphs: []modules.Paragraph{m.wallsParagraph("Its walls:")},
			Figure: func() string {
				d := drawGrid(markers)
				drawWalls(d, m.walls())
				return d.String()
			},
		})
	}
	return chapters
}

// wallsParagraph sorts the walls so that a reader finds those of one row, or of one column, together.
func (m maze) wallsParagraph(text string) modules.Paragraph {
	inRows, inColumns := list.Filter(m.walls(), wall.upright), slices.DeleteFunc(m.walls(), wall.upright)
	slices.SortStableFunc(inColumns, func(a, b wall) int { return a[0].column() - b[0].column() })
	return modules.Paragraph{Text: text, Drawn: true, Rows: []modules.Row{
		{Key: "left-right", Value: wallsText(inRows)},
		{Key: "up-down", Value: wallsText(inColumns)},
	}}
}

func (f face) Rules(*modules.Bomb) []modules.Rules {
	r := f.rules()
	r.Paragraphs = append(r.Paragraphs, modules.Paragraph{Text: "Type " + form})
	return []modules.Rules{r}
}

// rules lack the form of the move, which a party words differently.
func (f face) rules() modules.Rules {
	m := mazeWith(f.markers[0])
	f.walls = m.walls()
	return modules.Rules{
		Paragraphs: []modules.Paragraph{{Text: walking}, m.wallsParagraph(fmt.Sprintf("The markers show that this is maze %d, with these walls between cells:", m))},
		Figure:     f.Picture,
	}
}
