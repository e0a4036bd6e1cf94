// Package clearancecode is Clearance Code, a boss that asks for a code after
// each solve of another module.
package clearancecode

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

// Kind is Clearance Code.
var Kind = &modules.Kind{
	ID:        "clearance-code",
	Aliases:   []string{"cc"},
	Name:      "Clearance Code",
	ShortName: "Clearance",
	Pool:      modules.Mods,
	Allowance: time.Minute,
	Points:    pointsPerCode,
	Help: modules.Help{
		"The ring reads clockwise from the top, and [ ] is lit.",
		"Each solve of another module shuffles it: enter the code before the next solve, with `!1 submit CODE` or just `!1 CODE` (A to F are 10 to 15).",
		"After a strike, 5@3 means that 5 was at position 3; the top is 0.",
		"It ignores OmegaDestroyer and other Clearance Codes.",
	},
	Example: codeForm,
	Method:  summary,
	Manual:  manual,
	GameID:  "clearanceCodeModule",
	Settings: &modules.Settings{
		Section:     "clearance_code",
		Read:        readConfig,
		OverrideTag: overrideTag,
		Overrides:   readOverrides,
	},
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: explainGiven,
	Player:  player,
}

const (
	pointsPerCode = 2
	// grace is how long chat may need to see a lit ring, or that a code is awaited or has gone in.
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
	// LitAt is the Bomb.Now at which the current stage lit up, and so at which the last code was accepted.
	LitAt time.Duration `json:"cleared,omitempty"`
}

type stage struct {
	Before string `json:"before,omitempty"`
	Lit    string `json:"lit,omitempty"`
	// After and Code are empty until a solve shuffles the ring.
	After  string `json:"after,omitempty"`
	Code   string `json:"code,omitempty"`
	Struck bool   `json:"struck,omitempty"`
	// Rushed says that the ring was shuffled before chat had time to note it.
	Rushed bool `json:"waited,omitempty"`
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
	return string(draw.Shuffled(r, []byte(numerals[:m.Settings.Base])))
}

// beginStage starts the next stage on this ring.
func (m *module) beginStage(t *modules.Turn, ring string) {
	m.Stages = append(m.Stages, stage{Before: ring})
	m.LitAt = t.Now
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
	current.Rushed = t.Now-m.LitAt <= grace
	m.AwaitedAt = t.Now
	t.Play(modules.Chime)
	m.warn(t, "code awaited")
}

// warn posts the display, what has just happened and what the next solve would do. They share
// one message, because the bot may send only a few.
func (m *module) warn(t *modules.Turn, event string) {
	if !t.Practice {
		event += "; " + wording.Either(t.Feeders == 0, "no solve is left that would strike", "another solve now would strike")
	}
	t.Alert(m.face(&t.Bomb).Text() + fieldSeparator + event)
}

// inGrace reports whether a solve was typed before its author could know that a code is awaited.
func (m *module) inGrace(b *modules.Bomb) bool {
	return b.Practice || b.Now-b.Waited-m.AwaitedAt <= grace
}

func (m *module) Awaits(b *modules.Bomb) (input, strikes bool) {
	input = m.awaitsCode() && !b.Solved && b.Feeders > 0
	return input, input && !m.inGrace(b)
}

func (m *module) Fed(t *modules.Turn, forced bool) {
	switch {
	case t.Solved:
	case !m.awaitsCode():
		m.shuffle(t)
	case forced:
		m.Total--
		m.warn(t, "a mod's solve removed one stage")
	case m.inGrace(&t.Bomb):
		m.warn(t, "that solve's stage waits until this code is in")
	default:
		m.Total--
		m.strike(t, "no code before solving another module", "")
	}
}

// Press enters a whole code.
func (m *module) Press(t *modules.Turn, code string) {
	switch {
	case m.Total > 0 && code != m.current().Code:
		m.strike(t, code, m.codeSlip()(code))
	case len(m.Stages) >= m.Total:
		t.Solve(pointsPerCode)
	default:
		m.advance(t)
	}
}

func (m *module) advance(t *modules.Turn) {
	t.Award(fmt.Sprintf("stage %d cleared", len(m.Stages)), pointsPerCode)
	ring, wasQueued := m.current().After, m.queued(&t.Bomb) > 0
	if m.Settings.ShuffleAlways {
		ring = m.drawRing(t.Rand)
	}
	m.beginStage(t, ring)
	if wasQueued {
		m.shuffle(t)
	}
}

func (m *module) strike(t *modules.Turn, entered, slip string) {
	current, number := m.current(), len(m.Stages)
	current.Struck = true
	t.Strike(modules.Mistake{
		Entered:  entered,
		Expected: fmt.Sprintf("%s for stage %d", current.Code, number),
		Steps:    m.work(number).steps(),
		Slip:     slip,
	})
}

// verbs may come before and after a code. Each has a letter that is no numeral, so none can be
// a code.
var verbs = []string{"press", "submit", "enter", "type", "input", "code"}

var codeSeparators = strings.NewReplacer(" ", "", ",", "", ";", "", ":", "", ".", "", "-", "")

// negative matches a minus sign, but not a hyphen between digits.
var negative = regexp.MustCompile(`(?:^|[ ,])-\w`)

func (m *module) Plan(b *modules.Bomb, move string) ([]modules.Press, error) {
	code, err := m.Settings.parseCode(move)
	switch {
	case err != nil:
		return nil, err
	case !m.awaitsCode():
		return nil, modules.Refusal("no code is awaited until another module is solved")
	case code == m.lastCode() && b.Now-m.LitAt <= grace && !b.Practice:
		// Two viewers sent the right code, and a solve came between them. Whether the code is right
		// again must make no difference, or the refusal would tell.
		return nil, modules.Refusal(fmt.Sprintf("that code has just cleared stage %d; if you mean it again, wait 15 s", len(m.Stages)-1))
	}
	return grammar.Presses(code), nil
}

func (s settings) parseCode(move string) (string, error) {
	code := codeSeparators.Replace(move)
	for _, verb := range verbs {
		code = strings.TrimSuffix(strings.TrimPrefix(code, verb), verb)
	}
	code = strings.ToUpper(code)
	switch {
	case strings.Trim(code, numerals) != "":
		return "", modules.Typo{}
	case strings.Trim(code, numerals[:s.Base]) != "" || negative.MatchString(move):
		return "", modules.Typo{Problem: fmt.Sprintf("the ring has only the digits 0 to %c", numerals[s.Base-1])}
	case len(code) > s.Length && s.Base > 10:
		return "", modules.Typo{Problem: fmt.Sprintf("the code has %d digits, with letters from A for 10 and up", s.Length)}
	case len(code) != s.Length:
		return "", modules.Typo{Problem: fmt.Sprintf("the code has %d digits", s.Length)}
	}
	return code, nil
}

// anyCode is a move that enters a well-formed code.
func (s settings) anyCode() string { return submit(numerals[:s.Length]) }

func submit(code string) string { return "submit " + code }
