package console

import (
	"fmt"
	"io"
	"sync/atomic"
	"time"
)

const (
	queueLength = 4096
	// closeWait is how long Close waits for a stream that nobody reads.
	closeWait = time.Second
)

// Queue is a writer that never waits. A pipe that is not read blocks its writer, and
// so does a Windows console in which text is selected. Each Write must be whole lines.
//
// zerolog's diode is not used: unless it polls, it can sleep through a write.
type Queue struct {
	lines   chan string
	dropped atomic.Int64
	closing chan struct{}
	closed  chan struct{}
}

// NewQueue writes to out on a goroutine of its own, until Close.
func NewQueue(out io.Writer) *Queue {
	q := &Queue{lines: make(chan string, queueLength), closing: make(chan struct{}), closed: make(chan struct{})}
	go q.run(out)
	return q
}

func (q *Queue) run(out io.Writer) {
	defer close(q.closed)
	for {
		select {
		case line := <-q.lines:
			_, _ = io.WriteString(out, line)
		case <-q.closing:
			if len(q.lines) == 0 {
				return
			}
		}
		if len(q.lines) == 0 && q.dropped.Load() > 0 {
			_, _ = fmt.Fprintf(out, "(%d lines were dropped, since this output was not being read)\n", q.dropped.Swap(0))
		}
	}
}

// Write drops the text if the queue is full, and counts it.
func (q *Queue) Write(text []byte) (int, error) {
	select {
	case q.lines <- string(text):
	default:
		q.dropped.Add(1)
	}
	return len(text), nil
}

// Close waits briefly for what is queued to be written.
func (q *Queue) Close() {
	close(q.closing)
	select {
	case <-q.closed:
	case <-time.After(closeWait):
	}
}
