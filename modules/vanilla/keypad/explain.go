package keypad

import (
	"maps"
	"slices"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

type puzzle struct {
	Symbols []string `json:"symbols"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	var names [keys]string
	copy(names[:], c.List("symbols", p.Symbols, slices.Sorted(maps.Keys(symbols)), keys, keys))
	c.Distinct("symbols", names[:])
	_, order := pressingOrder(names)
	c.Require(order != nil, "no column has all four symbols")
	return c.Solve(func() modules.Working { return working(names) })
}

func working(names [keys]string) modules.Working {
	column, order := pressingOrder(names)
	title, answer := grammar.Number(column), grammar.Numbers(order, " ")
	whole := wording.List(columns[column], ", ", func(_ int, name string) string { return withCharacter(name) })
	found := wording.List(order, ", ", func(_, key int) string { return withCharacter(names[key]) + " (key " + grammar.Number(key) + ")" })
	return modules.Working{
		Answer:  answer,
		Summary: "column " + title + " has, from the top, " + found + ": press " + answer,
		Steps:   []modules.Step{{Title: "Column " + title, Text: whole}, {Title: "Order", Text: found}},
	}
}
