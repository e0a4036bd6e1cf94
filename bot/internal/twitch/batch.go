package twitch

import "time"

const (
	// A flood is floodLines lines within a second.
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
	// drained says that the last read found the socket empty.
	drained bool
}

// pause comes before each read of the socket. It sleeps only if nothing more is waiting.
func (b *batcher) pause() {
	now := time.Now()
	if b.lines >= floodLines {
		b.floodUntil = now.Add(time.Second)
	}
	if b.lines >= floodLines || now.Sub(b.from) > time.Second {
		b.from, b.lines = now, 0
	}
	if b.drained && now.Before(b.floodUntil) {
		time.Sleep(batchEvery)
	}
}
