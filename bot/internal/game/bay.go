package game

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"math/rand/v2"
	"strconv"
	"time"

	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// bay is one place on the bomb: a module, and who is doing what with it.
type bay struct {
	Kind     string         `json:"kind"`
	Settings string         `json:"settings,omitempty"`
	Module   modules.Module `json:"state"`
	Stream   *stream        `json:"stream"`

	Solved *solve `json:"solved,omitempty"`
	// Owner has no ID while it is a name that a mod assigned and chat has not seen.
	Owner   *viewer.Player `json:"owner,omitempty"`
	Take    *take          `json:"take,omitempty"`
	Waiting *waiting       `json:"waiting,omitempty"`
	Strikes int            `json:"strikes,omitempty"`
	// Mistakes are the last few.
	Mistakes []record.Strike `json:"mistakes,omitempty"`

	number int
	kind   *modules.Kind
	rand   *rand.Rand
	// wakeAt is when the module next acts by itself.
	wakeAt time.Duration
	shown
}

type solve struct {
	By string        `json:"by"`
	At time.Duration `json:"at"`
}

func newBay(kind *modules.Kind, source *stream) *bay {
	return &bay{Kind: kind.ID, Stream: source, kind: kind, rand: rand.New(source), wakeAt: never, shown: shown{stale: true}}
}

// tag is "#1".
func (m *bay) tag() string { return "#" + strconv.Itoa(m.number) }

// title is "#1 Wires".
func (m *bay) title() string { return "#" + strconv.Itoa(m.number) + " " + m.kind.Name }

// command is "!1 " and the text.
func (m *bay) command(text string) string { return "!" + strconv.Itoa(m.number) + " " + text }

// stream is a source of randomness that is stored with its place in the sequence.
type stream struct{ rand.PCG }

// The bomb's own streams. A module's has the module's number.
const (
	edgeworkStream = 0
	poolStream     = -1
)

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
