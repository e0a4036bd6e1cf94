package keypad

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
)

const ordering = "Each key has a symbol. Find the one list with all four symbols, and press their keys in that list's order."

func manual() []modules.Rules {
	lists := modules.Paragraph{Text: ordering}
	for column, names := range columns {
		lists.Rows = append(lists.Rows, listRow(column, list.Map(names, described)))
	}
	return []modules.Rules{{Title: "The lists", Paragraphs: []modules.Paragraph{lists}}}
}

func listRow(column int, symbols []string) modules.Row {
	return modules.Row{Key: "list " + grammar.Number(column), Value: strings.Join(symbols, ", ")}
}

func (f face) Rules(*modules.Bomb) []modules.Rules {
	r := f.rules()
	r.Paragraphs = append(r.Paragraphs, modules.Paragraph{Text: "Type " + form})
	return []modules.Rules{r}
}

// rules lack the form of the move, which a party words differently. Each symbol has the name
// that the display gives it, for a phone that lacks the character.
func (f face) rules() modules.Rules {
	lists := modules.Paragraph{Text: ordering + " Other symbols are left out:"}
	for column, names := range columns {
		shown := list.Filter(names, func(name string) bool { return slices.Contains(f.symbols[:], name) })
		if len(shown) > 0 {
			lists.Rows = append(lists.Rows, listRow(column, list.Map(shown, withCharacter)))
		}
	}
	return modules.Rules{Paragraphs: []modules.Paragraph{lists, {Text: "Give the four keys' numbers in that order"}}}
}
