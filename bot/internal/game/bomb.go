package game

import (
	"time"

	"defusebot/modules"
)

type mode string

const (
	normalMode mode = "normal"
	zenMode    mode = "zen"
	timeMode   mode = "time"
)

// The ways that a bomb ends. Each is also the name of its sound.
const (
	defused  = "defused"
	exploded = "exploded"
)

// bomb is made of parts that are stored on their own, so that a move writes little.
type bomb struct {
	casing
	bays    []*bay
	queue   queue
	notes   notes
	charges charges
	// scores are this bomb's, by player ID.
	scores map[string]*score

	number int64
	// now is the real time played, without pauses. After the end it runs on only
	// to count down to the next bomb.
	now time.Duration
	// runningSince is the now of the last start or resume.
	runningSince time.Duration

	// These follow from the bays.
	kinds           []*modules.Kind
	solved, feeders int
}

type casing struct {
	Seed     uint64           `json:"seed,string"`
	Mode     mode             `json:"mode"`
	Edgework modules.Edgework `json:"edgework"`
	Clock    clock            `json:"clock"`
	Strikes  int              `json:"strikes"`
	// StrikeLimit is 0 where there is none.
	StrikeLimit int `json:"strike_limit"`
	// Multiplier is time mode's, in tenths.
	Multiplier  int  `json:"multiplier,omitempty"`
	PausedByMod bool `json:"paused_by_mod,omitempty"`

	// The rest is empty while the bomb is live.
	Outcome string        `json:"outcome,omitempty"`
	Result  string        `json:"result,omitempty"`
	EndedAt time.Duration `json:"ended_at,omitempty"`
	// NextAt is the now at which the next bomb starts by itself, or 0.
	NextAt time.Duration `json:"next_at,omitempty"`
}

func (b *bomb) add(m *bay) {
	b.bays, b.kinds = append(b.bays, m), append(b.kinds, m.kind)
	m.number = len(b.bays)
	if m.Solved != nil {
		b.solved++
	} else if !m.kind.IgnoredByBosses {
		b.feeders++
	}
}

// played is now, but stands still at the end.
func (b *bomb) played() time.Duration {
	if b.Outcome != "" {
		return b.EndedAt
	}
	return b.now
}

func (b *bomb) timer() time.Duration { return b.Clock.reads(b.played()) }

// allowance is what a module adds to the bomb's time.
func (b *bomb) allowance(kind *modules.Kind) time.Duration {
	if kind.Boss {
		return kind.Allowance * time.Duration(b.feeders)
	}
	return kind.Allowance
}

// turn is the bomb as one module sees it at this instant.
func (g *Game) turn(m *bay) *modules.Turn {
	b := g.bomb
	t := &modules.Turn{Rand: m.rand, Bomb: modules.Bomb{
		Edgework: b.Edgework,
		Kinds:    b.kinds,
		Index:    m.number - 1,
		Feeders:  b.feeders,
		Strikes:  b.Strikes,
		Now:      b.played(),
		Clock:    b.timer(),
		CountsUp: b.Clock.CountsUp,
		Paused:   g.paused(),
	}}
	if m.Solved != nil {
		t.Solved, t.Now = true, m.Solved.At
	}
	return t
}
