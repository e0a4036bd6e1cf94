package keypad

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/vanilla/internal/given"
	"defusebot/modules/vanilla/internal/grammar"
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
	var whole, found []string
	for _, name := range columns[column] {
		whole = append(whole, spelled(name))
	}
	for _, key := range order {
		found = append(found, spelled(names[key])+" (key "+grammar.Number(key)+")")
	}
	answer := grammar.Numbers(order, " ")
	return modules.Working{
		Answer:  answer,
		Summary: "column " + grammar.Number(column) + " has, from the top, " + strings.Join(found, ", ") + ": press " + answer,
		Steps: []modules.Step{
			{Title: "Column " + grammar.Number(column), Text: strings.Join(whole, ", ")},
			{Title: "Order", Text: strings.Join(found, ", ")},
		},
	}
}
