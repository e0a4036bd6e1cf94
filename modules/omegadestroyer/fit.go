package omegadestroyer

import "defusebot/modules/internal/list"

// sample is the scrambled R_v that the main displays showed at t.
type sample struct {
	t      int
	digits string
}

// fit is one set of values that would have shown every sample.
type fit struct {
	quadratic
	kyber
}

// shortestRun is how many samples at consecutive t determine a quadratic.
const shortestRun = 3

// samples are those of a default watch.
func (q quadratic) samples(k kyber, from int) (samples []sample) {
	for t := from; t < from+defaultWatch; t++ {
		samples = append(samples, sample{t, k.scramble(eightDigits(q.rawValue(t)))})
	}
	return samples
}

// findRun returns the first run of samples that is long enough, or nil.
func findRun(samples []sample) []sample {
	for start, end := 0, 1; end <= len(samples); end++ {
		if end < len(samples) && samples[end].t == samples[end-1].t+1 {
			continue
		}
		if end-start >= shortestRun {
			return samples[start:end]
		}
		start = end
	}
	return nil
}

// fitSamples is Appendix OM-G-D. For each hidden number it solves the quadratic
// from a run of samples, and checks it against them all. They must share a KYBER.
func fitSamples(top int, samples []sample) []fit {
	run := findRun(samples)
	if run == nil {
		return nil
	}
	var fits []fit
	for hidden := 1; hidden <= maxHidden; hidden++ {
		f := fit{kyber: kyber{K: 16*top + hidden}}
		t, values := int64(run[0].t), unscrambled(run, f.kyber)
		firstDiffs := differences(values)
		f.Alpha = differences(firstDiffs)[0] / 2
		f.Beta = wrapped(firstDiffs[0] - f.Alpha*(2*t+1))
		f.Omega = wrapped(values[0] - (f.Alpha*t+f.Beta)*t)
		if f.allowed() && f.shows(samples) {
			fits = append(fits, f)
		}
	}
	return fits
}

func (f fit) shows(samples []sample) bool {
	for i, value := range unscrambled(samples, f.kyber) {
		if value != f.rawValue(samples[i].t) {
			return false
		}
	}
	return true
}

func unscrambled(samples []sample, k kyber) []int64 {
	return list.Map(samples, func(s sample) int64 { return valueOf(k.scramble(s.digits)) })
}

func differences(values []int64) []int64 {
	diffs := make([]int64, len(values)-1)
	for i := range diffs {
		diffs[i] = wrapped(values[i+1] - values[i])
	}
	return diffs
}

func wrapped(n int64) int64 { return (n%modulus + modulus) % modulus }
