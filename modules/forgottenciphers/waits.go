package forgottenciphers

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

const waitsFor = " waits for "

var errTime = modules.Typo{
	Problem: "a time is a last digit (7), some seconds (07 17) or one time on the clock (12:34)",
	Try:     unlockExample,
}

// readWait reads the times after "at", for the press that is called name.
func (p *plan) readWait(name string) (*modules.Wait, error) {
	var times []string
	for ; strings.ContainsAny(p.peek(), digits); p.words = p.words[1:] {
		// People write a last digit as x7 or xx:x7, and seconds as :07.
		times = append(times, strings.TrimLeft(p.peek(), "x:"))
	}
	label := name + waitsFor
	if len(times) == 1 && strings.Contains(times[0], ":") {
		return clockWait(label, times[0])
	}
	return secondsWait(label, times)
}

func clockWait(label, typed string) (*modules.Wait, error) {
	before, after, _ := strings.Cut(typed, ":")
	minutes, hasMinutes := number(before, 9999)
	seconds, hasSeconds := number(after, 59)
	if !hasMinutes || !hasSeconds || len(after) != 2 {
		return nil, errTime
	}
	return &modules.Wait{
		Label: label + twoDigits(minutes) + ":" + after,
		For:   modules.ForClock,
		Time:  time.Duration(60*minutes+seconds) * time.Second,
	}, nil
}

func secondsWait(label string, times []string) (*modules.Wait, error) {
	var seconds []int
	for _, typed := range times {
		second, ok := number(typed, 59)
		if !ok || len(typed) > 2 {
			return nil, errTime
		}
		seconds = append(seconds, second)
		for ; len(typed) == 1 && second < 50; second += 10 {
			seconds = append(seconds, second+10)
		}
	}
	if len(seconds) == 0 {
		return nil, errTime
	}
	slices.Sort(seconds)
	wait := &modules.Wait{For: modules.ForSeconds, Numbers: slices.Compact(seconds)}
	if len(times) == 1 && len(times[0]) == 1 {
		wait.Label = label + "last digit " + times[0]
		return wait, nil
	}
	wait.Label = label + "seconds " + strings.Join(list.Map(wait.Numbers, twoDigits), " ")
	return wait, nil
}

func number(typed string, most int) (int, bool) {
	n, err := strconv.ParseUint(typed, 10, 16)
	return int(n), err == nil && int(n) <= most
}

func twoDigits(n int) string { return strconv.Itoa(n/10) + strconv.Itoa(n%10) }
