package password

import (
	"math/rand/v2"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
)

func deal(t *modules.Turn, _ string) modules.Module {
	word := draw.One(t.Rand, words)
	for {
		columns := dealColumns(t.Rand, word)
		if !slices.ContainsFunc(slices.Concat(columns, rows(columns)), modules.Offensive) {
			return &module{Columns: columns}
		}
	}
}

// dealColumns takes one letter of every other word out of the alphabet of its
// column, and then draws from what is left.
func dealColumns(r *rand.Rand, word string) []string {
	columns := slices.Repeat([]string{alphabet}, columnCount)
	for _, other := range words {
		for other != word && spells(columns, other) {
			if i := r.IntN(columnCount); other[i] != word[i] {
				columns[i] = strings.Replace(columns[i], other[i:i+1], "", 1)
			}
		}
	}
	for i := range columns {
		decoys := []byte(strings.Replace(columns[i], word[i:i+1], "", 1))
		r.Shuffle(len(decoys), func(a, b int) { decoys[a], decoys[b] = decoys[b], decoys[a] })
		decoys[r.IntN(lettersPerColumn)] = word[i]
		columns[i] = string(decoys[:lettersPerColumn])
	}
	return columns
}

// rows are the strings that the picture shows across the columns.
func rows(columns []string) []string {
	across := make([]string, lettersPerColumn)
	for _, column := range columns {
		for i := range across {
			across[i] += column[i : i+1]
		}
	}
	return across
}
