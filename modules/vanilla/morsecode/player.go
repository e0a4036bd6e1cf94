package morsecode

import (
	"regexp"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

var letterText = regexp.MustCompile(`\[([.-]+)\]`)

func player(s modules.Sight) modules.Advice {
	right := stationOf(decode(grammar.Captures(letterText, s.Latest())))
	return modules.Advice{Right: "tx " + stations[right].frequency, Wrong: "tx " + stations[(right+1)%len(stations)].frequency}
}
