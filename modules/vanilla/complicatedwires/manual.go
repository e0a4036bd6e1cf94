package complicatedwires

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

var howToMove = modules.Paragraph{Text: "Type " + form + ", with every wire to cut."}

func manual() []modules.Rules {
	return list.Map(venn, func(r vennRow) modules.Rules {
		return modules.Rules{Title: "Wires that are " + strings.Join(r.colours, "+"), Paragraphs: []modules.Paragraph{table(r.wires()), howToMove}}
	})
}

func (f face) Rules(b *modules.Bomb) []modules.Rules {
	return []modules.Rules{{Paragraphs: append(method(f.wires, b.Edgework), howToMove)}}
}

func method(wires []wire, e modules.Edgework) []modules.Paragraph {
	paragraphs := []modules.Paragraph{table(wires)}
	if sentence := facts(wires, e); sentence != "" {
		paragraphs = append(paragraphs, modules.Paragraph{Text: sentence})
	}
	return paragraphs
}

// wires has one wire for each of the row's letters.
func (r vennRow) wires() []wire {
	return []wire{{r.colours, false, false}, {r.colours, false, true}, {r.colours, true, false}, {r.colours, true, true}}
}

// table has the rows that some wires need, in the order of venn and not of the wires.
func table(wires []wire) modules.Paragraph {
	p := modules.Paragraph{Text: "Look up each wire by its colour, light (LED) and star. Ignore a white stripe, so red+white is red:"}
	for _, r := range venn {
		for _, plain := range r.wires() {
			if slices.ContainsFunc(wires, func(w wire) bool { return w.cell() == plain.cell() }) {
				p.Rows = append(p.Rows, modules.Row{Key: plain.String(), Value: plain.instruction().text})
			}
		}
	}
	return p
}

// facts is a sentence with the edgework that the wires ask about, if they ask about any.
func facts(wires []wire, e modules.Edgework) string {
	var asked []string
	for _, w := range wires {
		if fact := w.instruction().fact; fact != nil {
			asked = append(asked, fact(e))
		}
	}
	return wording.Optional(asked != nil, "On this bomb: "+strings.Join(list.Unique(asked), ", ")+".")
}
