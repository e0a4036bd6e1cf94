package complicatedwires

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const marksSwapped = "LED and star swapped"

func (m *module) Lesson(b *modules.Bomb, _ string) (modules.Lesson, error) {
	e := b.Edgework
	table := wording.List(venn, "; ", func(_ int, r vennRow) string {
		return strings.Join(r.colours, "+") + " " + wording.Grouped(r.letters, 1, " ")
	})
	meanings := list.Map(m.Wires, func(w wire) string { return string(w.letter()) + " means " + w.instruction().text + "." })
	answer := grammar.Numbers(wiresToCut(m.Wires, e), " ")
	return lesson.Of("cut "+answer,
		lesson.Exercise("letters",
			"The Venn diagram: each wire's letter, from the left.",
			"The letters for a wire with no star or lit LED, star only, LED only, and both: "+table+". Ignore a white stripe. The wires, "+face{wires: m.Wires}.Text(),
			lesson.Values(letters(m.Wires)), lesson.Usual(marksSwapped, letters(withMarksSwapped(m.Wires)))),
		lesson.Last("cut",
			"The table of letters: the numbers of the wires to cut, lowest first.",
			strings.TrimSpace("The letters are "+letters(m.Wires)+". "+strings.Join(list.Unique(meanings), " ")+" "+facts(m.Wires, e)),
			lesson.Values(answer), slips(m.Wires, e)...))
}

func letters(wires []wire) string {
	return wording.List(wires, " ", func(_ int, w wire) string { return string(w.letter()) })
}

func withMarksSwapped(wires []wire) []wire {
	return list.Map(wires, func(w wire) wire { return wire{Colours: w.Colours, LED: w.Star, Star: w.LED} })
}

func slips(wires []wire, e modules.Edgework) []lesson.Slip {
	solve := func(e modules.Edgework) string { return grammar.Numbers(wiresToCut(wires, e), " ") }
	anyPort := e
	if slices.Contains(e.Ports(), "Serial") {
		anyPort.Plates = [][]string{{"Parallel"}}
	}
	return []lesson.Slip{
		lesson.OtherParity(e, solve),
		lesson.Holders(e, solve),
		lesson.Usual("a serial port taken for a parallel one", solve(anyPort)),
		lesson.Usual(marksSwapped, grammar.Numbers(wiresToCut(withMarksSwapped(wires), e), " ")),
	}
}
