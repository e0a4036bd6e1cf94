package murder

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const (
	// form does not start with "accuse", which is a whole move by itself.
	form = "it was SUSPECT with the WEAPON in the ROOM"
	goal = "Find the one room that held both a suspect and a weapon. It need not be the body's. Ignore the dials."
)

func (f face) Rules(b *modules.Bomb) []modules.Rules {
	shown := f.method(b.Edgework)
	shown.Paragraphs = append(shown.Paragraphs, modules.Paragraph{Text: "Type !1 " + form})
	return []modules.Rules{shown}
}

func manual() []modules.Rules {
	return []modules.Rules{
		{Title: "The case", Paragraphs: []modules.Paragraph{{Text: goal}, {Text: "A holder with one battery has a D battery."}}},
		{Title: "The suspects", Paragraphs: []modules.Paragraph{whereRules(suspects, rules[suspect])}},
		{Title: "The weapons", Paragraphs: []modules.Paragraph{whereRules(weapons, rules[weapon])}},
	}
}

// method is the rules for one scene, without the form of the move.
func (s scene) method(e modules.Edgework) modules.Rules {
	return modules.Rules{Paragraphs: []modules.Paragraph{
		{Text: goal}, {Text: facts(e)}, whereRules(s.Suspects, s.openRules(suspect)), whereRules(s.Weapons, s.openRules(weapon)),
	}}
}

func facts(e modules.Edgework) string {
	labels := func(indicators []string) string { return cmp.Or(strings.Join(indicators, " "), "none") }
	return fmt.Sprintf("This bomb: %s (%d of size D), lit indicators %s, unlit %s, ports %d Stereo RCA and %d Serial.",
		wording.Batteries(e), dCells(e), labels(e.Lit), labels(e.Unlit), ports(e, "Stereo RCA"), ports(e, "Serial"))
}

// openRules are the rules of a dial that the body's room leaves open.
func (s scene) openRules(dial int) (open []rule) {
	for _, r := range rules[dial] {
		switch r.body {
		case s.Body:
			return append(open, r)
		case "":
			open = append(open, r)
		}
	}
	return open
}

// whereRules puts each rule's row of the table beside it, so that a player has one thing to look up.
func whereRules(names []string, open []rule) modules.Paragraph {
	return modules.Paragraph{
		Text: "The first true rule gives the rooms of " + strings.Join(list.Map(names, shortName), ", ") + ", in order:",
		Rows: list.Map(open, func(r rule) modules.Row {
			where := wording.List(names, ", ", func(_ int, name string) string { return strings.TrimSuffix(roomOf(name, r.row), " Room") })
			return modules.Row{Key: r.condition, Value: where}
		}),
	}
}

// shortName drops a suspect's title.
func shortName(name string) string {
	if dialOf(name) == suspect {
		_, name, _ = strings.Cut(name, " ")
	}
	return name
}
