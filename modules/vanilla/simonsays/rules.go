package simonsays

import (
	"slices"

	"defusebot/modules/internal/list"
)

const (
	red    = "red"
	blue   = "blue"
	green  = "green"
	yellow = "yellow"

	fewestStages = 3
	mostStages   = 5
)

// colours head the columns of the manual's tables, whose rows are for no
// strike, one, and two or more.
var (
	colours   = []string{red, blue, green, yellow}
	withVowel = [3][4]string{
		{blue, red, yellow, green},
		{yellow, green, blue, red},
		{green, red, yellow, blue},
	}
	withoutVowel = [3][4]string{
		{blue, yellow, green, red},
		{red, blue, yellow, green},
		{yellow, green, blue, red},
	}
)

// padFor is the pad that answers a flash.
func padFor(flash string, vowel bool, strikes int) string {
	table := &withoutVowel
	if vowel {
		table = &withVowel
	}
	return table[min(strikes, len(table)-1)][slices.Index(colours, flash)]
}

func padsFor(flashes []string, vowel bool, strikes int) []string {
	return list.Map(flashes, func(flash string) string { return padFor(flash, vowel, strikes) })
}
