// Package slip traces a wrong value to the mistake that would give it.
package slip

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/modules/internal/list"
)

// Slip is a usual mistake, with the value that it gives for one puzzle.
type Slip struct {
	// Name is a clause, such as "the matrix was not inverted".
	Name  string
	Value string
}

// Of is a Slip.
func Of(name, value string) Slip { return Slip{name, value} }

// Then carries slips through the next step of a working.
func Then(slips []Slip, step func(value string) string) []Slip {
	return list.Map(slips, func(s Slip) Slip { return Slip{s.Name, step(s.Value)} })
}

var separators = strings.NewReplacer(" ", "", ",", "", "/", "")

func plain(value string) string { return separators.Replace(strings.ToLower(value)) }

// Name names every slip that gives exactly the entered value, since nothing tells them apart.
// Failing that it names a miscopy of a right value, or nothing.
func Name(entered string, slips []Slip, right ...string) string {
	entered, right = plain(entered), list.Map(right, plain)
	if entered == "" || slices.Contains(right, entered) {
		return ""
	}
	if found := list.Filter(slips, func(s Slip) bool { return plain(s.Value) == entered }); found != nil {
		return strings.Join(list.Unique(list.Map(found, func(s Slip) string { return s.Name })), ", or ")
	}
	for _, value := range right {
		if name := miscopy(entered, value); name != "" {
			return name
		}
	}
	return ""
}

func miscopy(entered, right string) string {
	if len(entered) != len(right) || len(right) == 1 {
		return ""
	}
	var at []int
	for i := range len(right) {
		if entered[i] != right[i] {
			at = append(at, i)
		}
	}
	switch {
	case len(at) == 1:
		return fmt.Sprintf("one wrong character, in place %d", at[0]+1)
	case len(at) == 2 && entered[at[0]] == right[at[1]] && entered[at[1]] == right[at[0]]:
		return fmt.Sprintf("two characters swapped, in places %d and %d", at[0]+1, at[1]+1)
	}
	return ""
}
