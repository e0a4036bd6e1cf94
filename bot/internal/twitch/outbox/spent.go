package outbox

import (
	"slices"
	"time"
)

// Spent is what Twitch still holds against the account after the process has ended.
type Spent struct {
	Times []time.Time `json:"times"`
	// Last has each channel's last message.
	Last map[string]lastMessage `json:"last"`
}

type lastMessage struct {
	At    time.Time `json:"at"`
	Texts []string  `json:"texts"`
}

// Spent returns what the next process has to allow for.
func (o *Outbox) Spent() Spent {
	o.mu.Lock()
	defer o.mu.Unlock()
	spent := Spent{Times: slices.Clone(o.window.times), Last: map[string]lastMessage{}}
	for _, lane := range o.lanes {
		spent.Last[lane.channel] = lastMessage{lane.spoke, lane.lastTexts}
	}
	return spent
}

// Inherit allows for what the process before this one spent. Times to come, from a
// clock that has since been set back, count as now.
func (o *Outbox) Inherit(spent Spent, now time.Time) {
	o.mu.Lock()
	defer o.mu.Unlock()
	past := func(t time.Time) time.Time { return now.Add(-min(max(now.Sub(t), 0), time.Hour)) }
	for _, t := range spent.Times {
		o.window.Spend(past(t))
	}
	for _, lane := range o.lanes {
		last := spent.Last[lane.channel]
		lane.spoke, lane.lastTexts = past(last.At), last.Texts
	}
}
