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

func (s solution) keyValues() string {
	pains := wording.Optional(s.mwyth(), " PAINs "+wording.Integers(s.Pains[:], " "))
	return fmt.Sprintf("α=%d β=%d ω=%d k=%d%s x=%d", s.Alpha, s.Beta, s.Omega, s.K, pains, s.timeDigit())
}

// working puts the given steps before those of sections 2 to 4.
func (s solution) working(first []modules.Step) modules.Working {
	return modules.Working{
		Answer: s.password,
		Moves:  []string{s.move()},
		Summary: fmt.Sprintf("%s | at t=%d: R_v %s, Alpha %s, Beta %s, C_v %s, password %s (or %s by Black Cipher's reflector)",
			s.keyValues(), s.t, s.raw, s.alphaOutput(), s.beta.output, s.omega.output, s.password, s.otherPassword),
		Steps: slices.Concat(first, s.openingSteps(), s.alphaSteps(), s.betaSteps(), s.omegaSteps(), s.finalSteps()),
	}
}

func (s solution) openingSteps() []modules.Step {
	verdict := wording.Either(s.onTime(), "does", "does not")
	return []modules.Step{
		wording.Step("Quadratic", "α=%d, β=%d, ω=%d", s.Alpha, s.Beta, s.Omega),
		wording.Step("KYBER", "k = 16*%d + %d = %d; the bits %04b say which pairs are reversed", s.top(), s.hidden(), s.K, s.hidden()),
		wording.Step("Time digit", "%s ends in x=%d, and t=%d %s", wording.Integers(s.factors(), "+"), s.timeDigit(), s.t, verdict),
		wording.Step("Raw value", "R_v = (%d*%d² + %d*%[2]d + %[4]d) mod 100,000,000 = %s", s.Alpha, s.t, s.Beta, s.Omega, s.raw),
	}
}

func (s solution) alphaSteps() []modules.Step {
	var steps []modules.Step
	for i, pass := range s.alphas {
		title := "Alpha Cipher"
		if i > 0 {
			title += fmt.Sprintf(", P%d=%d", i, s.Pains[i-1])
		}
		steps = append(steps, wording.Step(title, "%s with the key %s gives %s", pass.input, pass.key, pass.output))
	}
	return steps
}

func (s solution) betaSteps() []modules.Step {
	pass := s.beta
	steps := []modules.Step{
		wording.Step("Beta Cipher, grid", "%s", wording.Grouped(pass.grid, 3, " / ")),
		wording.Step("Beta Cipher, positions", "%s; in rows, %s", wording.Grouped(pass.positions, 2, " "), wording.Grouped(pass.positions, 4, " / ")),
	}
	if p := s.Pains; s.mwyth() {
		steps = append(steps, wording.Step("Beta Cipher, PAINs", "adding %d, %d, %d and %d to the quadrants, modulo 3, gives %s",
			p[0]/10, p[1]/10, p[2]/10, p[3]/10, wording.Grouped(pass.shifted, 4, " / ")))
	}
	return append(steps, wording.Step("Beta Cipher", "the columns read %s, which gives %s", wording.Grouped(pass.transposed, 2, " "), pass.output))
}

func (s solution) omegaSteps() []modules.Step {
	e := setUpEnigma(s.Omega, [4]int{})
	steps := []modules.Step{wording.Step("Omega Cipher, enigma", "plugboard %s, reflector %d; from bottom to top, rotors %d %d %d at %s",
		e.plugboard, e.reflector.layout, e.bottom.layout, e.middle.layout, e.top.layout, e.alignments())}
	if start := s.omega.machines[0]; s.mwyth() {
		steps = append(steps, wording.Step("Omega Cipher, PAINs", "the shifts put the reflector at %d and the rotors at %s",
			start.reflector.alignment, start.alignments()))
	}
	for i, trace := range s.omega.traces {
		steps = append(steps, wording.Step(fmt.Sprintf("Omega Cipher, digit %d", i+1), "rotors at %s: in %c, down %s, reflector %c, up %s, out %c",
			s.omega.machines[i].alignments(), trace[0], wording.Grouped(trace[1:4], 1, " "), trace[4], wording.Grouped(trace[5:8], 1, " "), trace[8]))
	}
	return append(steps, wording.Step("Omega Cipher", "C_v = %s", s.omega.output))
}

func (s solution) finalSteps() []modules.Step {
	return []modules.Step{
		wording.Step("Final calculation", "F_v = (%s + %d*%d + %d*%d*%d) mod 100,000,000 = %s",
			s.omega.output, s.Alpha, s.Beta, s.K, s.t, s.Omega, s.password),
		wording.Step("The other reflector reading", "crossing the reflector from its 0-9 row, as Black Cipher's manual does, "+
			"gives C_v = %s and F_v = %s, which is accepted too", s.otherOmega.output, s.otherPassword),
	}
}

func (e *enigma) alignments() string {
	return fmt.Sprint(e.bottom.alignment, e.middle.alignment, e.top.alignment)
}
