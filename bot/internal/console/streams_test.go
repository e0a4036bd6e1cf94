package console

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

func TestOneEnterAnswersAQuestion(t *testing.T) {
	for typed, want := range map[string]string{"\n": "", "\r\n": "", "a\n": "a", "\ufeffmychannel\r\n": "mychannel"} {
		synctest.Test(t, func(t *testing.T) {
			in, keys := io.Pipe()
			defer keys.Close()
			go func() { _, _ = io.WriteString(keys, typed) }()
			var out strings.Builder
			answer, err := NewAsker(in, &out).Ask(t.Context(), "Channel? ")
			same(t, "question", out.String(), "Channel? ")
			same(t, "answer", answer, want)
			same(t, "error", err, nil)
		})
	}
}

func TestAStopEndsAQuestion(t *testing.T) {
	in, keys := io.Pipe()
	defer keys.Close()
	ctx, stop := context.WithCancel(t.Context())
	stop()
	_, err := NewAsker(in, io.Discard).Ask(ctx, "Channel? ")
	same(t, "error", err, context.Canceled)
}
