package game

import (
	"errors"
	"regexp"
	"strings"
	"time"

	"defusebot/modules/catalog"
)

var (
	clockFace = regexp.MustCompile(`^(\d{1,4}):([0-5]\d)$`)
	longUnit  = regexp.MustCompile(`(h)(?:ou)?rs?|(m)in(?:ute)?s?|(s)ec(?:ond)?s?`)
	bareUnit  = regexp.MustCompile(`^(` + longUnit.String() + `|[hms])$`)

	errSpan = errors.New("a time needs a unit and runs from 1s to 24h, as in 90s, 5m or 1h30m")
)

// readSpan reads "90m", "1h 30m", "5 minutes" or "12:34" from the first words,
// and returns how many it used.
func readSpan(words []string) (total time.Duration, used int, err error) {
	for used < len(words) {
		text, length := words[used], 1
		if used+1 < len(words) && bareUnit.MatchString(words[used+1]) {
			text, length = text+words[used+1], 2
		}
		text = longUnit.ReplaceAllString(clockFace.ReplaceAllString(text, "${1}m${2}s"), "$1$2$3")
		span, err := time.ParseDuration(text)
		if err != nil || strings.HasPrefix(text, "-") {
			break
		}
		total, used = total+min(span, catalog.MaxTime+1), used+length
	}
	if total < time.Second || total > catalog.MaxTime {
		return 0, 0, errSpan
	}
	return total, used, nil
}
