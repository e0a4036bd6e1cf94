package connectioncheck

import (
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

func (face) Rules(b *modules.Bomb) []modules.Rules {
	rules := method(b.Edgework)
	rules.Paragraphs = append(rules.Paragraphs, modules.Paragraph{Text: "Type the four colours in order: !1 submit COLOURS"})
	return []modules.Rules{rules}
}

func manual() []modules.Rules {
	return []modules.Rules{
		{Title: "The character", Paragraphs: []modules.Paragraph{characterRules()}},
		{Title: "The charts", Paragraphs: []modules.Paragraph{chartChoice, chartRules(charts)}},
	}
}

// method is the rules for one bomb, without the form of the move. It leaves out the charts that no
// character of the serial could pick.
func method(e modules.Edgework) modules.Rules {
	return modules.Rules{Paragraphs: []modules.Paragraph{
		characterRules(),
		{Text: fmt.Sprintf("This bomb: the serial is %s, %s.", e.Serial, wording.Batteries(e))},
		chartChoice,
		chartRules(list.Filter(charts, func(c chart) bool { return strings.ContainsAny(c.name, e.Serial) })),
	}}
}

func characterRules() modules.Paragraph {
	return modules.Paragraph{
		Text: "Ignore the LEDs. Of the pairs' eight numbers, the first true line picks a character of the serial:",
		Rows: list.Map(placeTable, placeRule.row),
	}
}

func (r placeRule) row() modules.Row {
	places := []string{byBatteries: "1st for one, 2nd for two, etc.", "1st", "2nd", "3rd", "4th", "5th", "6th"}
	return modules.Row{Key: r.condition, Value: places[r.place]}
}

var chartChoice = modules.Paragraph{Text: "Take the chart with that character in its name."}

func chartRules(offered []chart) modules.Paragraph {
	return modules.Paragraph{
		Text: "A pair is green if that chart lists it (12 is 1-2 or 2-1), and otherwise red:",
		Rows: list.Map(offered, func(c chart) modules.Row { return modules.Row{Key: c.name, Value: c.lines} }),
	}
}
