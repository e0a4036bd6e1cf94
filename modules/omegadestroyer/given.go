package omegadestroyer

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// puzzle is what "defusebot explain" reads.
type puzzle struct {
	Top      quotedNumber     `json:"top"`
	Readings [][]quotedNumber `json:"readings"`
	T        quotedNumber     `json:"t"`
	Pains    []quotedNumber   `json:"pains"`
}

// quotedNumber is a number that may be quoted, for its leading zeros or spaces.
type quotedNumber string

func (f *quotedNumber) UnmarshalJSON(data []byte) error {
	*f = quotedNumber(strings.Join(strings.Fields(strings.Trim(string(data), `"`)), ""))
	return nil
}

func (f quotedNumber) within(c *given.Checker, name string, low, high int) int {
	n, err := strconv.Atoi(string(f))
	c.Require(err == nil && low <= n && n <= high, "%s must be a number from %d to %d", name, low, high)
	return n
}

func explainGiven(data []byte) (modules.Working, error) {
	var p puzzle
	var c given.Checker
	err := json.Unmarshal(data, &p)
	c.Require(err == nil, `"given" needs "top", "readings" as a list of [t, digits], "t", and in MWYTH a list of "pains": %w`, err)
	samples := p.samples(&c)
	working := c.Solve(func() modules.Working { return p.explain(&c, samples) })
	return working, c.Err
}

// samples may come from several watches, with gaps or overlaps between them.
func (p puzzle) samples(c *given.Checker) []sample {
	var samples []sample
	for i, pair := range p.Readings {
		name := fmt.Sprintf("reading %d", i+1)
		wellFormed := len(pair) == 2 && len(pair[1]) == passwordLength && strings.Trim(string(pair[1]), plainRow) == ""
		if !c.Require(wellFormed, `%s must be a t and the 8 digits shown, as in [354, "67005123"]`, name) {
			return nil
		}
		t := pair[0].within(c, "the t of "+name, firstT, resetT-1)
		samples = append(samples, sample{t, string(pair[1])})
		c.Require(drawnAt(t) == drawnAt(samples[0].t), "the KYBER changed between reading 1 and %s (t=%d); give readings of one KYBER", name, t)
	}
	slices.SortStableFunc(samples, func(a, b sample) int { return a.t - b.t })
	samples = slices.Compact(samples)
	c.Require(findRun(samples) != nil, `"readings" needs at least 3 at consecutive t, and 6 are usually enough`)
	return samples
}

func (p puzzle) explain(c *given.Checker, samples []sample) modules.Working {
	top := p.Top.within(c, `"top"`, 0, maxTop)
	var pains [4]int
	if c.Require(len(p.Pains) == 0 || len(p.Pains) == len(pains), `"pains" must list all 4 PAINs, or be left out`) {
		for i, pain := range p.Pains {
			pains[i] = pain.within(c, fmt.Sprintf("PAIN %d", i+1), minPain, maxPain)
		}
	}
	first, last := judgedBetween(drawnAt(samples[0].t))
	c.Require(first <= last, "the KYBER drawn at t=1890 never counts, because its whole time is grace; give earlier readings")
	t := p.T.within(c, `for the KYBER of these readings to count, "t"`, first, last)

	fits := fitSamples(top, samples)
	ks := wording.Integers(list.Map(fits, func(f fit) int { return f.K }), " or ")
	c.Require(len(fits) > 0, "the readings fit no α, β, ω and k; check them for a slip")
	c.Require(len(fits) == 1, "the readings fit several puzzles, with k=%s; give more readings", ks)
	return c.Solve(func() modules.Working {
		s := solve(fits[0].quadratic, kyber{K: fits[0].K, Pains: pains}, t)
		c.Require(s.onTime(), "any password strikes at t=%d: k=%d needs a t that ends in %d", t, s.K, s.timeDigit())
		return s.working(s.fittingSteps(findRun(samples)))
	})
}

// fittingSteps are Appendix OM-G-D's lists, for the one hidden number that works.
func (s solution) fittingSteps(run []sample) []modules.Step {
	values := unscrambled(run, s.kyber)
	firstDiffs := differences(values)
	secondDiffs := differences(firstDiffs)
	t := run[0].t
	return []modules.Step{
		wording.Step("Hidden number", "of 1 to 14, only %d unscrambles the readings into a quadratic that the manual allows", s.hidden()),
		wording.Step("L_A", "from t=%d: %s", t, wording.Integers(values, ", ")),
		wording.Step("L_B", "%s", wording.Integers(firstDiffs, ", ")),
		wording.Step("L_C", "%s, so α = %d/2 = %d", wording.Integers(secondDiffs, ", "), secondDiffs[0], s.Alpha),
		wording.Step("β", "(%d - %d*(2*%d + 1)) mod 100,000,000 = %d", firstDiffs[0], s.Alpha, t, s.Beta),
		wording.Step("ω", "(%d - %d*%d² - %d*%[3]d) mod 100,000,000 = %[5]d", values[0], s.Alpha, t, s.Beta, s.Omega),
	}
}
