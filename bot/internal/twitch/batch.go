package twitch

import "time"

const (
	// A flood is floodLines lines of use to the bot within a second.
	floodLines = 300
	batchEvery = 30 * time.Millisecond
	// A read that takes waitedAfter had to wait for the network.
	waitedAfter = 200 * time.Microsecond
)

// batcher lets a flood gather in the socket, since to wake for each line costs more than to handle it.
type batcher struct {
	// lines have come since from.
	from       time.Time
	lines      int
	floodUntil time.Time
}

// after follows a line whose read took from start to end. It sleeps only once nothing more is waiting.
func (b *batcher) after(start, end time.Time) {
	if end.Sub(b.from) > time.Second {
		b.from, b.lines = end, 0
	}
	b.lines++
	if b.lines >= floodLines {
		b.floodUntil = end.Add(time.Second)
	}
	if end.Before(b.floodUntil) && end.Sub(start) >= waitedAfter {
		time.Sleep(batchEvery)
	}
}
