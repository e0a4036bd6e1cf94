package bomb

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"math/rand/v2"
)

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
