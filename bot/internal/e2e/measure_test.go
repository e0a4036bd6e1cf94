package e2e

import (
	"slices"
	"testing"
	"time"
)

// compare times work and baseline in turns, so that both meet the same disk and
// load. Work too quick for the clock is timed in batches of a size over 1.
func compare(b *testing.B, batch int, work, baseline func(i int)) {
	timed := func(job func(int), first int) time.Duration {
		start := time.Now()
		for i := range batch {
			job(first + i)
		}
		return time.Since(start) / time.Duration(batch)
	}
	var works, baselines []time.Duration
	for i := 0; b.Loop(); i += batch {
		works, baselines = append(works, timed(work, i)), append(baselines, timed(baseline, i))
	}
	reportMedians(b, works, baselines)
}

// reportMedians gives the two medians and their ratio in place of the mean.
func reportMedians(b *testing.B, works, baselines []time.Duration) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(works, 50), "µs")
	b.ReportMetric(percentile(baselines, 50), "baseline-µs")
	b.ReportMetric(percentile(works, 50)/percentile(baselines, 50), "x")
}

// percentile is in microseconds. It sorts the times.
func percentile(times []time.Duration, percent int) float64 {
	slices.Sort(times)
	return float64(times[len(times)*percent/100]) / float64(time.Microsecond)
}
