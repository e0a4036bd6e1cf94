package console

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

func TestAnUnreadOutputHoldsUpNothingAndCountsWhatItDrops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		queue := NewQueue(writer)
		for i := range 1 + queueLength + 7 {
			_, _ = fmt.Fprintln(queue, i)
			synctest.Wait()
		}
		queue.Close()
		go func() {
			<-queue.closed
			_ = writer.Close()
		}()
		read, _ := io.ReadAll(reader)
		if end := fmt.Sprint(queueLength, "\n(7 lines were dropped, since this output was not being read)\n"); !strings.HasSuffix(string(read), end) {
			t.Errorf("it ends in %q", read[len(read)-100:])
		}
	})
}
