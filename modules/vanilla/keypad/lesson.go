package keypad

import (
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
)

func (m *module) Lesson(*modules.Bomb, string) (modules.Lesson, error) {
	column, order := pressingOrder(m.Symbols)
	answer := grammar.Numbers(order, " ")
	last := lesson.Last(verbs[0],
		"That list: the four keys' numbers, in its order.",
		"In order it has "+strings.Join(list.Map(columns[column], withCharacter), ", ")+
			". Go through it, and write a key's number whenever you meet its symbol.",
		lesson.Values(answer), slips(order)...)
	for _, verb := range verbs[1:] {
		last.Values = append(last.Values, verb+" "+answer)
	}
	// A move may leave out the keys that are lit.
	if m.Pressed > 0 && m.Pressed < keys {
		last.Values = append(last.Values, "press "+grammar.Numbers(order[m.Pressed:], " "))
	}
	return lesson.Of("press "+answer,
		lesson.Exercise("column",
			"The lists of symbols, which are the manual's columns from the left: the number of the one that has all four keys.",
			"The keys are "+strings.Join(list.Map(m.Symbols[:], withCharacter), ", ")+
				". Find the lists that have the first, and rule out each that lacks another.",
			lesson.Values(grammar.Number(column))),
		last)
}

func slips(order []int) []lesson.Slip {
	upwards, places := make([]int, keys), make([]int, keys)
	for place, key := range order {
		upwards[keys-1-place], places[key] = key, place
	}
	return []lesson.Slip{
		lesson.Usual("the column read from the bottom", grammar.Numbers(upwards, " ")),
		lesson.Usual("each key's place in the order given instead of the keys", grammar.Numbers(places, " ")),
	}
}
