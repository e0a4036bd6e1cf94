package commands

import (
	"math"
	"regexp"
	"strings"
	"time"
)

var (
	clockFace = regexp.MustCompile(`^(\d{1,4}):([0-5]\d)$`)
	hourFace  = regexp.MustCompile(`^(\d{1,2}):([0-5]\d):([0-5]\d)$`)
	longUnit  = regexp.MustCompile(`(h)(?:ou)?rs?|(m)in(?:ute)?s?|(s)ec(?:ond)?s?`)
	bareUnit  = regexp.MustCompile(`^(` + longUnit.String() + `|[hms])$`)
)

// ParseDuration reads a time as people type it: "90m", "1h 30m", "5 minutes",
// "12:34" or "1:30:00". The result is never negative.
func ParseDuration(text string) (time.Duration, bool) {
	words := strings.Fields(strings.ToLower(text))
	total, used := leadingDuration(words)
	return total, used > 0 && used == len(words)
}

// leadingDuration adds up the times that the words start with, and counts those words.
func leadingDuration(words []string) (total time.Duration, used int) {
	for used < len(words) {
		text, length := words[used], 1
		if used+1 < len(words) && bareUnit.MatchString(words[used+1]) {
			text, length = text+words[used+1], 2
		}
		text = hourFace.ReplaceAllString(text, "${1}h${2}m${3}s")
		part, err := time.ParseDuration(longUnit.ReplaceAllString(clockFace.ReplaceAllString(text, "${1}m${2}s"), "$1$2$3"))
		if err != nil || part < 0 {
			break
		}
		total, used = total+min(part, math.MaxInt64-total), used+length
	}
	return total, used
}
