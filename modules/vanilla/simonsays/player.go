package simonsays

import (
	"regexp"
	"slices"
	"strings"

	"defusebot/modules"
)

var flashesText = regexp.MustCompile(`flashes (\w+(?:, \w+)*)`)

func player(s modules.Sight) modules.Advice {
	flashes := strings.Split(flashesText.FindStringSubmatch(s.Latest())[1], ", ")
	pads := padsFor(flashes, s.Edgework.SerialVowel(), s.Strikes)
	right := "press " + strings.Join(pads, " ")
	last := len(pads) - 1
	pads[last] = colours[(slices.Index(colours, pads[last])+1)%len(colours)]
	return modules.Advice{Right: right, Wrong: "press " + initials(pads)}
}
