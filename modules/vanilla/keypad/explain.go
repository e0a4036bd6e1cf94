package keypad

import (
	"errors"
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

func explain(p puzzle) (modules.Working, error) {
	names, err := given.List("symbols", p.Symbols, slices.Sorted(maps.Keys(symbols)), keys, keys)
	if err != nil {
		return modules.Working{}, err
	}
	if err := given.Distinct("symbols", names); err != nil {
		return modules.Working{}, err
	}
	if _, order := pressingOrder([keys]string(names)); order == nil {
		return modules.Working{}, errors.New("no column has all four symbols")
	}
	return working([keys]string(names)), nil
}

func working(names [keys]string) modules.Working {
	column, order := pressingOrder(names)
	title, answer := grammar.Number(column), grammar.Numbers(order, " ")
	whole := wording.List(columns[column], ", ", func(_ int, name string) string { return spelled(name) })
	found := wording.List(order, ", ", func(_, key int) string { return spelled(names[key]) + " (key " + grammar.Number(key) + ")" })
	return modules.Working{
		Answer:  answer,
		Summary: "column " + title + " has, from the top, " + found + ": press " + answer,
		Steps:   []modules.Step{{Title: "Column " + title, Text: whole}, {Title: "Order", Text: found}},
	}
}
