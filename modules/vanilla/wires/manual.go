package wires

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/rulelist"
	"defusebot/modules/internal/wording"
)

func manual() (chapters []modules.Rules) {
	chapters = append(chapters, modules.Rules{Title: "The wires", Paragraphs: []modules.Paragraph{
		{Text: "Take the list for the number of wires. A wire that has been cut still counts."},
		{Text: "The bomb has an odd serial if the last digit of its serial number is odd."},
	}})
	for count := fewestWires; count <= mostWires; count++ {
		chapters = append(chapters, modules.Rules{Title: fmt.Sprint(count, " wires"), Paragraphs: []modules.Paragraph{listFor(count)}})
	}
	return chapters
}

func listFor(count int) modules.Paragraph {
	return modules.Paragraph{
		Text: "Cut one wire. Wire 1 is the top one, and last means lowest. Obey the first rule that is true:",
		Rows: rulelist.Rows(rulesFor(make([]string, count), false)),
	}
}

func (f face) Rules(b *modules.Bomb) []modules.Rules {
	r := f.rules(b.Edgework)
	r.Paragraphs = append(r.Paragraphs, modules.Paragraph{Text: "Type " + form})
	return []modules.Rules{r}
}

// rules lack the form of the move, which a party words differently.
func (f face) rules(e modules.Edgework) modules.Rules {
	list := listFor(len(f.colours))
	paragraphs := []modules.Paragraph{list}
	if slices.ContainsFunc(list.Rows, func(r modules.Row) bool { return strings.Contains(r.Key, "serial") }) {
		paragraphs = append(paragraphs, modules.Paragraph{Text: fmt.Sprintf("This bomb has an %s serial: the serial's last digit is %[1]s", wording.Parity(e))})
	}
	if len(f.cut) > 0 {
		paragraphs = append(paragraphs, modules.Paragraph{Text: "Cut wires still count"})
	}
	return modules.Rules{Paragraphs: paragraphs}
}
