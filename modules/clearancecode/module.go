package clearancecode

import (
	"fmt"
	"math/rand/v2"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

const (
	pointsPerCode = 2
	// grace is how long chat may need to see that a code is awaited, or has gone in.
	grace = 15 * time.Second
	// maxDraws limits the redraws of offensive digits. When every button is lit, every draw may be
	// the same.
	maxDraws = 20
)

type module struct {
	Settings settings `json:"settings"`
	// Total counts the stages. With none, the one entry of Stages is only a ring.
	Total int `json:"total"`
	// Stages are those that have begun; the last is the current one.
	Stages []stage `json:"stages"`
	// AwaitedAt is the Bomb.Now of the last shuffle.
	AwaitedAt time.Duration `json:"at"`
	// ClearedAt is the Bomb.Now at which the last code was accepted.
	ClearedAt time.Duration `json:"cleared,omitempty"`
}

type stage struct {
	Before string `json:"before,omitempty"`
	Lit    string `json:"lit,omitempty"`
	// After and Code are empty until a solve shuffles the ring.
	After  string `json:"after,omitempty"`
	Code   string `json:"code,omitempty"`
	Struck bool   `json:"struck,omitempty"`
}

func deal(t *modules.Turn, list string) modules.Module {
	s, err := parseSettings(list)
	if err != nil {
		panic(fmt.Errorf("dealt with unchecked settings: %w", err))
	}
	m := &module{Settings: s, Total: t.Feeders}
	ring := m.drawRing(t.Rand)
	if m.Total == 0 {
		m.Stages = []stage{{After: ring}}
		t.Post(m.face(&t.Bomb).Text())
	} else {
		m.beginStage(t, ring)
	}
	return m
}

func (m *module) current() *stage { return &m.Stages[len(m.Stages)-1] }

func (m *module) awaitsCode() bool { return m.current().After != "" }

// queued counts the later stages whose solves have already happened.
func (m *module) queued(b *modules.Bomb) int { return m.Total - len(m.Stages) - b.Feeders }

func (m *module) lastCode() string {
	if len(m.Stages) < 2 {
		return ""
	}
	return m.Stages[len(m.Stages)-2].Code
}

func (m *module) origins() []origin {
	return m.Settings.gather(len(m.Stages), m.current().Before, m.current().Lit)
}

func (m *module) drawRing(r *rand.Rand) string {
	ring := []byte(numerals[:m.Settings.Base])
	r.Shuffle(len(ring), func(i, j int) { ring[i], ring[j] = ring[j], ring[i] })
	return string(ring)
}

// beginStage starts the next stage on this ring.
func (m *module) beginStage(t *modules.Turn, ring string) {
	m.Stages = append(m.Stages, stage{Before: ring})
	for range maxDraws {
		m.current().Lit = m.drawRing(t.Rand)[:m.Settings.Length]
		if !modules.Offensive(digitsOf(m.origins())) {
			break
		}
	}
	t.Post(m.face(&t.Bomb).Text())
}

// shuffle moves the digits, and waits for the current stage's code.
func (m *module) shuffle(t *modules.Turn) {
	current := m.current()
	for range maxDraws {
		current.After = m.drawRing(t.Rand)
		c := m.Settings.calculate(len(m.Stages), m.origins(), current.After, m.lastCode())
		current.Code = c.final
		if !modules.Offensive(c.final) && !modules.Offensive(c.distances) {
			break
		}
	}
	m.AwaitedAt = t.Now
	t.Play(modules.Chime)
	m.warn(t, "code awaited")
}

// warn posts the display, what has just happened and what the next solve would do. They share
// one message, because the bot may send only a few.
func (m *module) warn(t *modules.Turn, event string) {
	warning := wording.Either(t.Feeders == 0, "no solve is left that would strike", "another solve now would strike")
	t.Alert(m.face(&t.Bomb).Text() + fieldSeparator + event + "; " + warning)
}

func (m *module) Fed(t *modules.Turn, forced bool) {
	switch {
	case t.Solved:
	case !m.awaitsCode():
		m.shuffle(t)
	case forced:
		m.Total--
		m.warn(t, "a mod's solve removed one stage")
	case t.Now-m.AwaitedAt <= grace:
		m.warn(t, "that solve's stage waits until this code is in")
	default:
		m.Total--
		m.strike(t, "no code before solving another module")
	}
}

// Press enters a whole code.
func (m *module) Press(t *modules.Turn, code string) {
	switch {
	case m.Total > 0 && code != m.current().Code:
		m.strike(t, code)
	case len(m.Stages) >= m.Total:
		t.Solve(pointsPerCode)
	default:
		m.advance(t)
	}
}

func (m *module) advance(t *modules.Turn) {
	t.Award(fmt.Sprintf("stage %d cleared", len(m.Stages)), pointsPerCode)
	m.ClearedAt = t.Now
	ring, wasQueued := m.current().After, m.queued(&t.Bomb) > 0
	if m.Settings.ShuffleAlways {
		ring = m.drawRing(t.Rand)
	}
	m.beginStage(t, ring)
	if wasQueued {
		m.shuffle(t)
	}
}

func (m *module) strike(t *modules.Turn, entered string) {
	current, number := m.current(), len(m.Stages)
	current.Struck = true
	t.Strike(modules.Mistake{
		Entered:  entered,
		Expected: fmt.Sprintf("%s for stage %d", current.Code, number),
		Steps:    m.Settings.work(number, *current, m.lastCode()).steps(),
	})
}
