package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// whenDrawn sets window.drawn to a promise of the time, by the machine's clock, at
// which the first frame with a page of module 1 has been rendered.
const whenDrawn = `window.drawn = new Promise(resolve => {
	const picture = document.querySelector('.place[data-number="1"] .picture');
	const observer = new MutationObserver(() => {
		if (!picture.ariaLabel.startsWith("page %d")) return;
		observer.disconnect();
		requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
	});
	observer.observe(picture, {childList: true});
}); true`

// BenchmarkOverlayDelay times a move from the real binary's input, through the
// store, to a rendered frame in Chromium. Each move follows the last one's frame
// at once.
func BenchmarkOverlayDelay(b *testing.B) {
	for _, size := range []int{3, 101} {
		b.Run(fmt.Sprint(size, "-modules"), func(b *testing.B) {
			bot, tab := watchPlay(b, fmt.Sprintf("forgotten-ciphers omegadestroyer wires*%d", size-2))
			turns := []struct {
				button string
				page   int
			}{{"r", 3}, {"l", 1}}
			var delays []int64
			for b.Loop() {
				turn := turns[len(delays)%len(turns)]
				evaluateIn[bool](tab, fmt.Sprintf(whenDrawn, turn.page))
				typed := time.Now()
				bot.say("alice: !1 press " + turn.button)
				delays = append(delays, evaluateIn[int64](tab, "drawn")-typed.UnixMilli())
			}
			slices.Sort(delays)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(delays[len(delays)/2]), "median-ms")
			b.ReportMetric(float64(delays[len(delays)*99/100]), "p99-ms")
		})
	}
}
