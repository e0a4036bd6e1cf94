package commands

import (
	"testing"
	"time"
)

func TestParseDuration(t *testing.T) {
	for _, typed := range []string{"90m", "1h30m", "1H 30M", "90 minutes", "1.5h", "90:00", "1 hour 30 mins"} {
		if got, ok := ParseDuration(typed); !ok || got != 90*time.Minute {
			t.Errorf("%q reads as %v, %v", typed, got, ok)
		}
	}
	for _, typed := range []string{"", "90", "-5m", "soon", "1:75", "1 30s", "5m please"} {
		if got, ok := ParseDuration(typed); ok {
			t.Errorf("%q reads as %v", typed, got)
		}
	}
	if got, _ := ParseDuration("2000000h 2000000h"); got < 2000000*time.Hour {
		t.Errorf("the sum overflowed to %v", got)
	}
}
