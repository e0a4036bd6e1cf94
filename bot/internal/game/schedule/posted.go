package schedule

import (
	"hash/crc32"
	"maps"
	"time"
)

// postedFor is how long a long text is likely to stay on chat's screen.
const postedFor = 30 * time.Second

// Posted has the long texts that chat has just read, by their checksums, with the time on a Clock at
// which each may be posted again. Its JSON is a stored format.
type Posted map[uint32]time.Duration

// Admit reports whether a text may be posted now, and records that it is.
func (p *Posted) Admit(text string, clock *Clock) bool {
	maps.DeleteFunc(*p, func(_ uint32, until time.Duration) bool { return until <= clock.Now })
	sum := crc32.ChecksumIEEE([]byte(text))
	if _, recent := (*p)[sum]; recent {
		return false
	}
	if *p == nil {
		*p = Posted{}
	}
	(*p)[sum] = clock.Deadline(postedFor)
	return true
}
