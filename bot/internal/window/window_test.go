package window_test

import (
	"testing"
	"time"

	"defusebot/bot/internal/window"
)

var start = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func TestAllowsTheLimitInAnySpan(t *testing.T) {
	w := window.Window{Span: 10 * time.Second}
	for _, step := range []struct {
		at   time.Duration
		want bool
	}{
		{0, true}, {4 * time.Second, true}, {5 * time.Second, false}, {10*time.Second - 1, false},
		{10 * time.Second, true}, {13 * time.Second, false}, {14 * time.Second, true}, {time.Hour, true},
	} {
		if got := w.Allow(start.Add(step.at), 2); got != step.want {
			t.Errorf("at %v: got %v", step.at, got)
		}
	}
	if len(w.Times) != 1 {
		t.Errorf("it still holds %v", w.Times)
	}
}

func TestPacingKeepsTheLimitWithoutALongWait(t *testing.T) {
	const limit, span = 20, 30 * time.Second
	w, now := window.Window{Span: span}, start
	for i := range 200 {
		wait := max(0, w.NextPaced(limit).Sub(now))
		if i < limit/2 && wait > 0 || wait > 2*span/limit {
			t.Fatalf("event %d waits %v", i, wait)
		}
		now = now.Add(wait)
		if !w.Allow(now, limit) {
			t.Fatalf("event %d is over the limit", i)
		}
	}
	if took := now.Sub(start); took > 10*span {
		t.Errorf("ten spans' events took %v", took)
	}
}
