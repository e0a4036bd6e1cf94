package morsecode

import (
	"regexp"

	"defusebot/modules"
)

var letterText = regexp.MustCompile(`\[([.-]+)\]`)

func player(s modules.Sight) modules.Advice {
	var signal []string
	for _, match := range letterText.FindAllStringSubmatch(s.Latest(), -1) {
		signal = append(signal, match[1])
	}
	right := stationOf(decode(signal))
	return modules.Advice{Right: "tx " + stations[right].frequency, Wrong: "tx " + stations[(right+1)%len(stations)].frequency}
}
