package omegadestroyer

import (
	"regexp"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

// leadSteps is the fewest steps of t between the last display and a submission.
const leadSteps = 3

var readingPattern = regexp.MustCompile(`^t=(\d+)(?: (input|PAINs))?((?: [\d-]{2}){4})$`)

// notebook is what a viewer has written down about the current KYBER.
type notebook struct {
	top, t  int
	samples []sample
	pains   [4]int
	// latest is the newest message with a reading or a countdown.
	latest string
	// awaited is the t at which a watch is due.
	awaited int
}

func player(sight modules.Sight) modules.Advice {
	var n notebook
	for _, message := range sight.Displays {
		n.read(message)
	}
	switch {
	case strings.HasPrefix(n.latest, "OHNO"), strings.Contains(n.latest, waitsFor):
		return modules.Advice{}
	case strings.Contains(n.latest, "| locked") && n.t >= n.awaited:
		return modules.Advice{Right: "watch"}
	case n.t < n.awaited:
		return modules.Advice{}
	}
	return modules.Advice{Right: n.nextMove(), Wrong: "clear submit"}
}

func (n *notebook) read(message string) {
	if until, ok := strings.CutPrefix(message, watchingUntil); ok {
		until, _, _ = strings.Cut(until, ",")
		n.awaited = grammar.Value(until)
		return
	}
	if strings.HasPrefix(message, "OHNO") || strings.Contains(message, resetNote) {
		*n = notebook{latest: message}
	}
	for field := range strings.SplitSeq(message, " | ") {
		if top, ok := strings.CutPrefix(field, "top "); ok && len(top) == 2 {
			n.top = grammar.Value(top)
		} else if match := readingPattern.FindStringSubmatch(field); match != nil {
			n.latest = message
			n.note(grammar.Value(match[1]), content(match[2]), strings.ReplaceAll(match[3], " ", ""))
		}
	}
}

func (n *notebook) note(t int, shown content, digits string) {
	if n.isSplit() {
		n.awaited = 0
		return
	}
	if drawnAt(t) != drawnAt(n.t) {
		n.samples, n.pains = nil, [4]int{}
	}
	n.t = t
	switch {
	case shown == painsContent:
		for i := range n.pains {
			n.pains[i] = grammar.Value(digits[2*i : 2*i+2])
		}
	case shown == rawContent && digits != blank:
		n.samples = append(n.samples, sample{t, digits})
	}
}

func (n *notebook) isSplit() bool { return strings.Contains(n.latest, "| split") }

func (n *notebook) nextMove() string {
	fits := fitSamples(n.top, n.samples)
	// Only the display says whether this is MWYTH; a watch does not.
	isDisplay := strings.Contains(n.latest, "KYBER") || strings.Contains(n.latest, "resets at")
	switch {
	case n.isSplit():
		return "split"
	case len(fits) != 1:
		return "watch"
	case !isDisplay:
		return "view"
	case strings.Contains(n.latest, "| MWYTH") && n.pains[0] == 0:
		return "pains"
	}
	k := kyber{K: fits[0].K, Pains: n.pains}
	first, last := judgedBetween(drawnAt(n.t))
	for t := max(first, n.t+leadSteps); t <= last; t++ {
		if t%10 == k.timeDigit() {
			return solve(fits[0].quadratic, k, t).move()
		}
	}
	return "watch"
}
