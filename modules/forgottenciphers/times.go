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
	Problem: "a time is a last digit (7), some seconds (07 17) or some times on the clock (12:34 12:24)",
	Try:     unlockForm,
}

func isTime(word string) bool { return strings.ContainsAny(word, digits) }

// readWait reads the times of the press that is called name.
func (p *plan) readWait(name string) (*modules.Wait, error) {
	var times []string
	for ; isTime(p.peek()); p.words = p.words[1:] {
		// People write a last digit as x7 or xx:x7, and seconds as :07.
		times = append(times, strings.TrimLeft(p.peek(), "x:"))
	}
	label := name + waitsFor
	if len(times) > 0 && strings.Contains(times[0], ":") {
		return p.clockWait(label, times)
	}
	return secondsWait(label, times)
}

// clockWait waits for the first of the times that the clock will show. If all have passed it
// takes the last, which the game refuses.
func (p *plan) clockWait(label string, times []string) (*modules.Wait, error) {
	var readings []int
	for _, typed := range times {
		seconds, ok := clockSeconds(typed)
		if !ok {
			return nil, errTime
		}
		readings = append(readings, seconds)
	}
	slices.Sort(readings)
	if !p.countsUp {
		slices.Reverse(readings)
	}
	for len(readings) > 1 && readings[0] != p.clock && (readings[0] < p.clock) == p.countsUp {
		readings = readings[1:]
	}
	p.clock = readings[0]
	return &modules.Wait{
		Label: label + twoDigits(p.clock/60) + ":" + twoDigits(p.clock%60),
		For:   modules.ForClock,
		Time:  time.Duration(p.clock) * time.Second,
	}, nil
}

// clockUnits are the seconds in each part of a time on the clock, from the right.
var clockUnits = []int{1, 60, 60 * 60, 24 * 60 * 60}

// clockSeconds reads 90:05, 1:30:05 or, with days, 0:01:30:05.
func clockSeconds(typed string) (seconds int, ok bool) {
	parts := strings.Split(typed, ":")
	if len(parts) < 2 || len(parts) > len(clockUnits) {
		return 0, false
	}
	for i, part := range parts {
		n, valid := number(part, 9999)
		if !valid || i > 0 && (n > 59 || len(part) != 2) {
			return 0, false
		}
		seconds += n * clockUnits[len(parts)-1-i]
	}
	return seconds, true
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
	wait.Label = label + "seconds " + strings.Join(list.Map(wait.Numbers, twoDigits), " ")
	if len(times) == 1 && len(times[0]) == 1 {
		wait.Label = label + "last digit " + times[0]
	}
	return wait, nil
}

func number(typed string, most int) (int, bool) {
	n, err := strconv.ParseUint(typed, 10, 16)
	return int(n), err == nil && int(n) <= most
}

func twoDigits(n int) string { return strconv.Itoa(n/10) + strconv.Itoa(n%10) }
