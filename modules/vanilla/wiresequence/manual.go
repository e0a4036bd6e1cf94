package wiresequence

import (
	"fmt"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const howToCount = "Each wire joins a number to a letter. Going by number, count each colour's wires over all panels, cut or not."

var howToMove = modules.Paragraph{Text: "Type " + form + ", with spaces: down opens the next panel. With nothing to cut, type !1 followed by down."}

func manual() []modules.Rules {
	return []modules.Rules{{Title: "The wires", Paragraphs: []modules.Paragraph{{Text: howToCount}, table(colours, wiresPerColour), howToMove}}}
}

func (f face) Rules(*modules.Bomb) []modules.Rules {
	return []modules.Rules{{Paragraphs: append(f.method(), howToMove)}}
}

func (f face) method() []modules.Paragraph {
	if f.colours() == nil {
		return []modules.Paragraph{{Text: "Only wires are cut, and this panel has none."}}
	}
	earlier := wording.Optional(f.panel > 0, " Earlier panels had "+f.earlierCounts()+".")
	return []modules.Paragraph{{Text: howToCount + earlier}, f.table()}
}

// colours are those of the panel's wires.
func (f face) colours() []string {
	return list.Filter(colours, func(colour string) bool { return count(f.wires[:], colour) > 0 })
}

func (f face) earlierCounts() string {
	return wording.List(f.colours(), ", ", func(_ int, colour string) string { return fmt.Sprint(count(f.earlier[:], colour), " ", colour) })
}

// table has the panel's colours, up to the highest count that a wire on this panel could have.
func (f face) table() modules.Paragraph {
	highest := 0
	for _, colour := range f.colours() {
		highest = max(highest, count(f.earlier[:], colour)+postsPerPanel)
	}
	return table(f.colours(), min(highest, wiresPerColour))
}

func table(shown []string, counts int) modules.Paragraph {
	return modules.Paragraph{
		Text: "Cut a wire only if its letter is listed for its count:",
		Rows: list.Map(shown, func(colour string) modules.Row {
			return modules.Row{Key: colour, Value: wording.List(ordinals[:counts], ", ", func(i int, ordinal string) string {
				return ordinal + " " + wording.Grouped(cutIfTo[colour][i], 1, "/")
			})}
		}),
	}
}
