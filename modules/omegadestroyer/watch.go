package omegadestroyer

import (
	"math/bits"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

const (
	shortestWatch = 2
	defaultWatch  = 6
	longestWatch  = 10
)

// watch collects R_v at each step of t, whatever covers the displays, and is posted when it has enough.
type watch struct {
	Wanted   int       `json:"wanted"`
	Readings []reading `json:"readings"`
}

// bookings has one bit for each t to come, set where someone wants a reading. So it has
// a fixed greatest size, and no booking can displace another.
type bookings []byte

func (b bookings) has(t int) bool { return t/8 < len(b) && b[t/8]&(1<<(t%8)) != 0 }

// add reports whether any of the steps was not booked yet.
func (b *bookings) add(from, count int) (changed bool) {
	for t := from; t < min(from+count, resetT); t++ {
		*b = append(*b, make([]byte, max(0, t/8+1-len(*b)))...)
		changed = changed || !b.has(t)
		(*b)[t/8] |= 1 << (t % 8)
	}
	return changed
}

func (b *bookings) remove(t int) {
	if b.has(t) {
		(*b)[t/8] &^= 1 << (t % 8)
	}
	if b.first() == resetT {
		*b = nil
	}
}

// first is resetT if nothing is booked.
func (b bookings) first() int {
	for i, eight := range b {
		if eight != 0 {
			return 8*i + bits.TrailingZeros8(eight)
		}
	}
	return resetT
}

// lengthFrom is how many booked readings one watch takes, if it starts at t.
func (b bookings) lengthFrom(t int) (length int) {
	for length < longestWatch && b.has(t+length) {
		length++
	}
	return length
}

// startWatch returns the t at which the readings will be posted. One watch runs at a time,
// so that a crowd gets each reading once. A watch that it does not cover follows it.
func (r *round) startWatch(t, wanted int) (until int, changed bool) {
	if len(r.Watches) == 0 && !r.Booked.has(t+1) {
		r.Watches, r.Watched = []watch{{Readings: r.readings(t, 1)}}, t
	} else {
		// Watches of 2 never overlap, so a crowd's would be posted at every step.
		wanted = max(wanted, shortestWatch+1)
	}
	until = t
	if len(r.Watches) > 0 {
		w := &r.Watches[len(r.Watches)-1]
		if len(w.Readings) == 1 && wanted > w.Wanted {
			w.Wanted, changed = wanted, true
		}
		until += w.Wanted - len(w.Readings)
	}
	if until < t+wanted-1 {
		changed = r.Booked.add(until+1, max(wanted, defaultWatch)) || changed
		until += r.Booked.lengthFrom(until + 1)
	}
	return min(until, resetT-1), changed
}

func (r *round) addReadings(turn *modules.Turn, t int) {
	if len(r.Watches) == 0 && r.Booked.has(t) {
		r.Watches = []watch{{Wanted: r.Booked.lengthFrom(t)}}
	}
	r.Booked.remove(t)
	var running []watch
	for _, w := range r.Watches {
		w.Readings = append(w.Readings, r.rawReading(r.Kyber, t))
		if len(w.Readings) < w.Wanted {
			running = append(running, w)
		} else {
			turn.Post(readingsText(w.Readings))
		}
	}
	r.Watches, r.Watched = running, t
}

// endWatches posts the readings so far.
func (r *round) endWatches(turn *modules.Turn) {
	if len(r.Watches) > 0 {
		turn.Post(readingsText(r.Watches[0].Readings))
	}
	r.Watches = nil
}

// readings are those of count steps, if nothing else changes meanwhile.
func (r *round) readings(from, count int) (readings []reading) {
	for t := from; t < min(from+count, resetT); t++ {
		readings = append(readings, r.rawReading(r.Kyber, t))
	}
	return readings
}

func readingsText(readings []reading) string {
	return wording.List(readings, " | ", func(i int, shown reading) string {
		// The top display is repeated at a KYBER change even if it drew the same number.
		newKyber := i == 0 || shown.Drawn != readings[i-1].Drawn
		return wording.Optional(newKyber, shown.topText()+" | ") + shown.displaysText()
	})
}
