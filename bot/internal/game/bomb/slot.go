package bomb

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// Slot is one place on the bomb, and the module in it. Its JSON is a stored format.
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

	rand *rand.Rand
	// wakeAt is when the module next acts by itself.
	wakeAt time.Duration
	// turns counts the calls that may have changed Puzzle.
	turns int
}

// Solve says who solved a module, and at what Now.
type Solve struct {
	By string        `json:"by"`
	At time.Duration `json:"at"`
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
		return event.Refusal{Reason: event.AlreadySolved, Module: s.Module}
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

// stream is a source of randomness that is stored with its place in the sequence.
type stream struct{ rand.PCG }

// The bomb's own streams. A module's has the module's number.
const (
	edgeworkStream = 0
	poolStream     = -1
)

// PoolRand is the randomness with which a seed picks a random bomb's kinds.
func PoolRand(seed uint64) *rand.Rand { return rand.New(newStream(seed, poolStream)) }

// newStream hashes, so that what one module shows says nothing of the seed.
func newStream(seed uint64, number int) *stream {
	order := binary.BigEndian
	sum := sha256.Sum256(order.AppendUint64(order.AppendUint64(nil, seed), uint64(number)))
	return &stream{*rand.NewPCG(order.Uint64(sum[:]), order.Uint64(sum[8:]))}
}

func (s *stream) MarshalText() ([]byte, error) {
	state, err := s.MarshalBinary()
	return base64.StdEncoding.AppendEncode(nil, state), err
}

func (s *stream) UnmarshalText(text []byte) error {
	state, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	return s.UnmarshalBinary(state)
}
