package bomb

import (
	"fmt"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

const (
	longBomb = 30 * time.Minute
	// earlyWarning is only for a long bomb.
	earlyWarning = 15 * time.Minute
)

// aimWarning picks the next reading to warn of. A clock that jumps past one needs no
// warning, since the jump is announced.
func (b *Bomb) aimWarning() {
	b.WarnAt = 0
	for _, reading := range []time.Duration{time.Minute, 5 * time.Minute, earlyWarning} {
		if reading < b.Timer() && !b.Clock.CountsUp && (b.Long || reading != earlyWarning) {
			b.WarnAt = reading
		}
	}
}

// NextWarning is the Now at which Warn is due, or Never.
func (b *Bomb) NextWarning() time.Duration {
	switch {
	case b.WarnAt == 0:
		return Never
	case b.WarnAt >= b.Timer():
		return b.Now
	}
	return b.Clock.reaches(b.WarnAt)
}

// Warn says how little time is left.
func (b *Bomb) Warn() {
	b.host.Emit(viewer.Player{}, event.Module{}, &event.Announced{Text: fmt.Sprintf("Bomb: %s left | solved %d/%d", chat.Minutes(b.WarnAt), b.solved, b.size)})
	b.aimWarning()
}
