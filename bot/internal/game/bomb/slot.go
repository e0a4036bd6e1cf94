package bomb

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// Slot is one place on the bomb. It gives the module in it its turns. Its JSON is a stored format.
type Slot struct {
	event.Module `json:"-"`

	KindID   string         `json:"kind"`
	Settings string         `json:"settings,omitempty"`
	Puzzle   modules.Module `json:"state"`
	Stream   *stream        `json:"stream"`
	Solved   *Solve         `json:"solved,omitempty"`
	Waiting  *Waiting       `json:"waiting,omitempty"`
	Strikes  int            `json:"strikes,omitempty"`
	// Mistakes are the last few.
	Mistakes []record.Strike `json:"mistakes,omitempty"`
	// Omitted counts the older mistakes, and Resets a mod's new deals.
	Omitted int `json:"omitted,omitempty"`
	Resets  int `json:"resets,omitempty"`
	// Wipes counts the module's own new deals.
	Wipes int `json:"wipes,omitempty"`
	// Posts are the latest texts that the module said by itself.
	Posts []string `json:"posts,omitempty"`
	// Stages counts how often a practice boss has been told "next".
	Stages int `json:"stages,omitempty"`
	// LastMover is kept for a needy module and under guard rails, and Awarded for a needy module.
	LastMover *viewer.Actor `json:"last_mover,omitempty"`
	Awarded   int           `json:"awarded,omitempty"`

	bomb *Bomb
	rand *rand.Rand
	// wakeAt is when the module next acts by itself.
	wakeAt time.Duration
	// turns counts the calls that may have changed Puzzle or Mistakes.
	turns int
	// before is the face that the present turn started from.
	before modules.Face
}

// Solve says who solved a module, and at what Now.
type Solve struct {
	By     string        `json:"by"`
	At     time.Duration `json:"at"`
	Forced bool          `json:"forced,omitempty"`
	// Team is the solver's, if teams are playing.
	Team string `json:"team,omitempty"`
}

// Version differs between any two states of a slot. Comparing versions shows which
// slots need saving or drawing, without encoding them all.
type Version struct {
	slot           *Slot
	turns, strikes int
	solved         *Solve
	waiting        *Waiting
}

// Version is that of the slot as it is now.
func (s *Slot) Version() Version { return Version{s, s.turns, s.Strikes, s.Solved, s.Waiting} }

// CheckUnsolved refuses a solved module.
func (s *Slot) CheckUnsolved() error {
	if s.Solved != nil {
		return chat.Refuse("%s is already solved", s.Tag())
	}
	return nil
}

func newSlot(kind *modules.Kind, source *stream) *Slot {
	return &Slot{Module: event.Module{Kind: kind}, KindID: kind.ID, Stream: source, rand: rand.New(source), wakeAt: Never}
}

// DecodeSlot reads a stored slot.
func DecodeSlot(state []byte) (*Slot, error) {
	var head struct {
		Kind string `json:"kind"`
	}
	if err := json.Unmarshal(state, &head); err != nil {
		return nil, err
	}
	kind := catalog.Find(head.Kind)
	if kind == nil {
		return nil, fmt.Errorf("this version has no kind %q", head.Kind)
	}
	s := newSlot(kind, &stream{})
	s.Puzzle = kind.New()
	return s, json.Unmarshal(state, s)
}

// endTurn follows every call that may have changed the module.
func (s *Slot) endTurn() {
	s.turns++
	s.wakeAt = Never
	if ticker, ticks := s.Puzzle.(modules.Ticker); ticks && s.Solved == nil {
		if at, ok := ticker.NextWake(); ok {
			s.wakeAt = at
		}
	}
}
