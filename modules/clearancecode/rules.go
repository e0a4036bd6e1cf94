package clearancecode

import (
	"strings"

	"defusebot/modules/internal/list"
)

// numerals are the digits of the largest base. A ring or a code is a string of
// them, and a ring reads clockwise from the top.
const numerals = "0123456789ABCDEF"

// sign is a direction or an operation, as 1 or -1.
type sign int

const (
	clockwise, counterClockwise sign = 1, -1
	add, subtract               sign = 1, -1
)

// alternate is the sign at the nth stage, counted from 1, of a rule that swaps
// every |period| stages. A negative period starts with the other sign.
func alternate(first sign, period, n int) sign {
	switch {
	case period < 0:
		return alternate(-first, -period, n)
	case period > 0 && (n-1)/period%2 == 1:
		return -first
	}
	return first
}

func (s settings) sequenceDirection(stage int) sign {
	return alternate(clockwise, s.SeqDirSwap, stage)
}
func (s settings) distanceDirection(stage int) sign {
	return alternate(clockwise, s.DistDirSwap, stage)
}
func (s settings) distanceOperation(stage int) sign { return alternate(add, s.DistOperSwap, stage) }
func (s settings) codeOperation(stage int) sign     { return alternate(subtract, s.CodeOperSwap, stage-1) }

func (s settings) needsLastCode(stage int) bool { return s.RequireLastStage && stage > 1 }

// origin is a gathered digit, and its position on the lit ring.
type origin struct {
	digit    byte
	position int
}

// gather collects a stage's lit digits, from the top button in either direction.
func (s settings) gather(stage int, ring, lit string) []origin {
	return s.gatherTowards(s.sequenceDirection(stage), ring, lit)
}

func (s settings) gatherTowards(direction sign, ring, lit string) []origin {
	origins := make([]origin, 0, len(lit))
	for step := range len(ring) {
		if position := s.wrap(int(direction) * step); strings.IndexByte(lit, ring[position]) >= 0 {
			origins = append(origins, origin{ring[position], position})
		}
	}
	return origins
}

func digitsOf(origins []origin) string {
	return string(list.Map(origins, func(o origin) byte { return o.digit }))
}

// distances counts how far each digit has moved from its old position to its
// place on the shuffled ring.
func (s settings) distances(stage int, origins []origin, shuffled string) string {
	return string(list.Map(origins, func(o origin) byte {
		moved := strings.IndexByte(shuffled, o.digit) - o.position
		return numerals[s.wrap(int(s.distanceDirection(stage))*moved)]
	}))
}

// combine adds or subtracts two codes digit by digit, without a carry.
func (s settings) combine(left string, operation sign, right string) string {
	result := make([]byte, len(left))
	for i := range result {
		result[i] = numerals[s.wrap(valueOf(left[i])+int(operation)*valueOf(right[i]))]
	}
	return string(result)
}

func (s settings) wrap(n int) int { return (n%s.Base + s.Base) % s.Base }

// valueOf is -1 for a character that is no numeral.
func valueOf(digit byte) int { return strings.IndexByte(numerals, digit) }

// calculation is every value on the way to one stage's final code.
type calculation struct {
	gathered, distances, moved string
	// last is the previous final code, or empty where it plays no part.
	last  string
	final string
}

func (s settings) calculate(stage int, origins []origin, shuffled, last string) calculation {
	c := calculation{gathered: digitsOf(origins), distances: s.distances(stage, origins, shuffled)}
	c.moved = s.combine(c.gathered, s.distanceOperation(stage), c.distances)
	c.final = c.moved
	if s.needsLastCode(stage) {
		c.last, c.final = last, s.combine(c.moved, s.codeOperation(stage), last)
	}
	return c
}
