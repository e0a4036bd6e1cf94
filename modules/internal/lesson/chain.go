package lesson

import (
	"slices"
	"strings"

	"defusebot/modules/internal/list"
)

// Then carries slips through the next step of a working.
func Then(slips []Slip, step func(value string) string) []Slip {
	return list.Map(slips, func(s Slip) Slip { return Usual(s.Clause, step(s.Value)) })
}

// TraceAll is Trace for a working in which different slips often give one value. It names them
// all, since nothing tells them apart.
func TraceAll(entered string, right []string, usual []Slip) string {
	var clauses []string
	for _, slip := range usual {
		saysAsMuch := func(clause string) bool { return strings.HasPrefix(clause, slip.Clause) }
		if Plain(slip.Value) == Plain(entered) && !slices.ContainsFunc(clauses, saysAsMuch) {
			clauses = append(clauses, slip.Clause)
		}
	}
	if clauses == nil {
		return Trace(entered, right)
	}
	return Trace(entered, right, Usual(strings.Join(clauses, ", or "), entered))
}
