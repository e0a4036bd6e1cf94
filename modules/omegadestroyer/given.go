package omegadestroyer

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
)

// given is a puzzle as "defusebot explain" reads it.
type given struct {
	Top      figure     `json:"top"`
	Readings [][]figure `json:"readings"`
	T        figure     `json:"t"`
	Pains    []figure   `json:"pains"`
}

// figure is a number that may be quoted, for its leading zeros or spaces.
type figure string

func (f *figure) UnmarshalJSON(data []byte) error {
	*f = figure(strings.Join(strings.Fields(strings.Trim(string(data), `"`)), ""))
	return nil
}

func (f figure) within(name string, low, high int) (int, error) {
	n, err := strconv.Atoi(string(f))
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("%s must be a number from %d to %d", name, low, high)
	}
	return n, nil
}

func explainGiven(data []byte) (modules.Working, error) {
	var g given
	if err := json.Unmarshal(data, &g); err != nil {
		return modules.Working{}, fmt.Errorf(`"given" needs "top", "readings" as a list of [t, digits], "t", and in MWYTH a list of "pains": %w`, err)
	}
	samples, err := g.samples()
	if err != nil {
		return modules.Working{}, err
	}
	s, err := g.solve(samples)
	if err != nil {
		return modules.Working{}, err
	}
	return s.working(s.fittingSteps(findRun(samples))), nil
}

// samples may come from several watches, with gaps or overlaps between them.
func (g given) samples() ([]sample, error) {
	var samples []sample
	for i, pair := range g.Readings {
		name := fmt.Sprintf("reading %d", i+1)
		if len(pair) != 2 || len(pair[1]) != passwordLength || strings.Trim(string(pair[1]), plainRow) != "" {
			return nil, fmt.Errorf(`%s must be a t and the 8 digits shown, as in [354, "67005123"]`, name)
		}
		t, err := pair[0].within("the t of "+name, firstT, resetT-1)
		if err != nil {
			return nil, err
		}
		if i > 0 && drawnAt(t) != drawnAt(samples[0].t) {
			return nil, fmt.Errorf("the KYBER changed between reading 1 and %s (t=%d); give readings of one KYBER", name, t)
		}
		samples = append(samples, sample{t, string(pair[1])})
	}
	slices.SortStableFunc(samples, func(a, b sample) int { return a.t - b.t })
	if samples = slices.Compact(samples); findRun(samples) == nil {
		return nil, errors.New(`"readings" needs at least 3 at consecutive t, and 6 are usually enough`)
	}
	return samples, nil
}

func (g given) pains() (pains [4]int, err error) {
	if len(g.Pains) != 0 && len(g.Pains) != len(pains) {
		return pains, errors.New(`"pains" must list all 4 PAINs, or be left out`)
	}
	for i, pain := range g.Pains {
		if pains[i], err = pain.within(fmt.Sprintf("PAIN %d", i+1), minPain, maxPain); err != nil {
			break
		}
	}
	return pains, err
}

func (g given) solve(samples []sample) (solution, error) {
	top, err := g.Top.within(`"top"`, 0, maxTop)
	if err != nil {
		return solution{}, err
	}
	pains, err := g.pains()
	if err != nil {
		return solution{}, err
	}
	first, last := judgedBetween(drawnAt(samples[0].t))
	if first > last {
		return solution{}, errors.New("the KYBER drawn at t=1890 never counts, because its whole time is grace; give earlier readings")
	}
	t, err := g.T.within(`for the KYBER of these readings to count, "t"`, first, last)
	if err != nil {
		return solution{}, err
	}
	f, err := onlyFit(fitSamples(top, samples))
	if err != nil {
		return solution{}, err
	}
	s := solve(f.quadratic, kyber{K: f.K, Pains: pains}, t)
	if !s.onTime() {
		return s, fmt.Errorf("any password strikes at t=%d: k=%d needs a t that ends in %d", t, s.K, s.timeDigit())
	}
	return s, nil
}

func onlyFit(fits []fit) (fit, error) {
	switch len(fits) {
	case 0:
		return fit{}, errors.New("the readings fit no α, β, ω and k; check them for a slip")
	case 1:
		return fits[0], nil
	}
	var ks []int
	for _, f := range fits {
		ks = append(ks, f.K)
	}
	return fit{}, fmt.Errorf("the readings fit several puzzles, with k=%s; give more readings", joined(ks, " or "))
}

// fittingSteps are Appendix OM-G-D's lists, for the one hidden number that works.
func (s solution) fittingSteps(run []sample) []modules.Step {
	values := unscrambled(run, s.kyber)
	rises := differences(values)
	bends := differences(rises)
	t := run[0].t
	return []modules.Step{
		step("Hidden number", "of 1 to 14, only %d unscrambles the readings into a quadratic that the manual allows", s.hidden()),
		step("L_A", "from t=%d: %s", t, joined(values, ", ")),
		step("L_B", "%s", joined(rises, ", ")),
		step("L_C", "%s, so α = %d/2 = %d", joined(bends, ", "), bends[0], s.Alpha),
		step("β", "(%d - %d*(2*%d + 1)) mod 100,000,000 = %d", rises[0], s.Alpha, t, s.Beta),
		step("ω", "(%d - %d*%d² - %d*%[3]d) mod 100,000,000 = %[5]d", values[0], s.Alpha, t, s.Beta, s.Omega),
	}
}
