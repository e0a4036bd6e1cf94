// Package guard has what the guard rails remember of one bomb: each viewer's share of
// its strikes, and who is working where.
package guard

import (
	"time"

	"defusebot/bot/internal/stored"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

const (
	firstLockout = 2 * time.Minute
	// maxDoublings keeps a lockout from overflowing. It is then longer than any bomb.
	maxDoublings = 10
	// unlimitedShare is a regular's on a bomb with no strike limit.
	unlimitedShare = 3
)

// Shares has each viewer's strikes by their ID.
type Shares struct{ stored.Map[Share] }

// Share is one viewer's strikes. Until is the time played at which their lockout ends. Its JSON is a stored format.
type Share struct {
	Counted   int           `json:"counted,omitempty"`
	Uncounted int           `json:"uncounted,omitempty"`
	Until     time.Duration `json:"until,omitempty"`
}

// Lockout is how long a strike locks its author out if it is past their share, or else 0.
// The limit is the bomb's, or 0 for none. Barred says that the author may not cost the bomb this strike at all.
func (s *Shares) Lockout(by viewer.Actor, limit int, barred bool) time.Duration {
	allowed := max(limit-1, 1)
	switch {
	case barred:
		allowed = 0
	case by.Level < commands.Regular:
		allowed = 1
	case limit == 0:
		allowed = unlimitedShare
	}
	if s.Get(by.ID).Counted < allowed {
		return 0
	}
	return firstLockout << min(s.Get(by.ID).Uncounted, maxDoublings)
}

// Add records a strike, which did not count if it has a lockout.
func (s *Shares) Add(playerID string, now, lockout time.Duration) {
	share := s.Get(playerID)
	if lockout == 0 {
		share.Counted++
	} else {
		share.Uncounted, share.Until = share.Uncounted+1, now+lockout
	}
	s.Set(playerID, share)
}

// Remove takes a strike back, and ends its author's lockout.
func (s *Shares) Remove(playerID string, uncounted bool) {
	share := s.Get(playerID)
	share.Until = 0
	if uncounted {
		share.Uncounted = max(share.Uncounted-1, 0)
	} else {
		share.Counted = max(share.Counted-1, 0)
	}
	s.Set(playerID, share)
}
