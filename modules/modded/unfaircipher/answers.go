package unfaircipher

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

var (
	hexPattern = regexp.MustCompile(`^(?:0x)?0*([0-9a-f]{1,10})$`)
	gaps       = strings.NewReplacer(" ", "", ",", "")
)

func readHex(value string) (string, bool) {
	match := hexPattern.FindStringSubmatch(gaps.Replace(value))
	if match == nil {
		return "", false
	}
	return strings.ToUpper(match[1]), true
}

var readMessage = grammar.Letters(3*stages, 3*stages)

// readMove takes a press for each stage, or fewer on a bomb where BOB can end the module early.
func readMove(typed string, mayEndEarly bool) (string, bool) {
	presses, err := pressesIn(typed)
	if err != nil {
		// Plan wants the verb before "rgbr", because of "gg". Four buttons are no such chat.
		presses, err = pressesIn("press " + typed)
		mayEndEarly = false
	}
	possible := err == nil && (len(presses) == stages || mayEndEarly && len(presses) > 0 && len(presses) < stages)
	return wording.List(presses, "; ", func(_ int, p press) string { return p.String() }), possible
}

// pressesIn reads a move apart from the bomb's clock, so a time on the clock is its seconds alone.
func pressesIn(move string) ([]press, error) {
	planned, err := readPresses(move, &timer{countsUp: true})
	planned = list.Filter(planned, func(p modules.Press) bool { return p.Button != screen })
	return list.Map(planned, func(p modules.Press) press {
		switch {
		case p.Wait == nil:
			return press{button: p.Button}
		case p.Wait.For == modules.ForClock:
			return press{p.Button, []int{int(p.Wait.Time/time.Second) % 60}}
		}
		return press{p.Button, p.Wait.Numbers}
	}), err
}

// passes reports whether a result of readMove would solve the module whenever it was sent.
func passes(move string, left []stage) bool {
	presses, err := pressesIn(move)
	if err != nil || len(presses) < len(left) {
		return false
	}
	for i, next := range left {
		made, wanted := presses[i], next.press()
		mistimed := slices.ContainsFunc(made.seconds, func(second int) bool { return !wanted.allows(made.button, second) })
		if made.button != wanted.button || mistimed || made.seconds == nil && wanted.seconds != nil {
			return false
		}
	}
	return true
}
