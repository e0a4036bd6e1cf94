package clearancecode

import (
	"cmp"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

// The fields of the display, named by their first words.
const (
	fieldSeparator = " | "
	stageField     = "stage "
	ringField      = "ring "
	enterField     = "enter "
	beforeField    = "before "
	wasField       = "was "
	lastCodeField  = "last code "
	settingsField  = "settings "
)

// ring is the buttons' digits, clockwise from the top, and those of them that are lit.
type ring struct{ digits, lit string }

func (r ring) isLit(digit byte) bool { return strings.IndexByte(r.lit, digit) >= 0 }

func (r ring) String() string {
	return wording.List([]byte(r.digits), " ", func(_ int, digit byte) string {
		return wording.Either(r.isLit(digit), "["+string(digit)+"]", string(digit))
	})
}

// readRing parses ring.String.
func readRing(text string) ring {
	r := ring{digits: normalise(text)}
	for _, after := range strings.Split(text, "[")[1:] {
		r.lit += after[:1]
	}
	return r
}

type face struct {
	stage, total int
	ring         ring
	// before is the lit ring, where it stays on show after the shuffle.
	before ring
	// blanks counts the digits of the awaited code, if there is one.
	blanks int
	// was and lastCode are shown after a strike, so that the stage can still be solved.
	was      []origin
	lastCode string
	// settings were shown with the first lit ring, and the rules follow them at every stage.
	settings settings
	queued   int
	solved   bool
}

func (m *module) View(b *modules.Bomb) modules.View {
	view := modules.View{Face: m.face(b)}
	if !m.awaitsCode() {
		// A lit ring is never shown again, so no later display may replace it in a backlog.
		view.Page = strconv.Itoa(len(m.Stages))
	} else if !b.Solved {
		view.Alert = "a code is awaited" + wording.Optional(b.Feeders > 0 && !b.Practice, ": the next solve strikes")
	}
	return view
}

func (m *module) face(b *modules.Bomb) face {
	current := m.current()
	f := face{stage: min(len(m.Stages), m.Total), total: m.Total, ring: ring{digits: current.Before}, settings: m.Settings, solved: b.Solved}
	if m.awaitsCode() {
		f.ring.digits = current.After
	}
	switch {
	case b.Solved:
	case m.awaitsCode():
		f.blanks, f.queued = m.Settings.Length, m.queued(b)
		if current.Rushed || b.Practice {
			f.before = ring{current.Before, current.Lit}
		}
		if current.Struck {
			f.was = m.origins()
		}
		if current.Struck && m.Settings.needsLastCode(f.stage) {
			f.lastCode = m.lastCode()
		}
	default:
		f.ring.lit = current.Lit
	}
	return f
}

func (f face) Text() string {
	was := wording.List(f.was, " ", func(_ int, o origin) string { return string(o.digit) + "@" + strconv.Itoa(o.position) })
	return stageField + strconv.Itoa(f.stage) + " of " + strconv.Itoa(f.total) +
		field(ringField, f.ring.String()) + field(enterField, strings.Repeat("-", f.blanks)) + field(beforeField, f.before.String()) +
		field(wasField, was) + field(lastCodeField, f.lastCode) + field(settingsField, f.shownSettings()) + field("", f.status())
}

// shownSettings is empty except with the first lit ring, and once the module is solved.
func (f face) shownSettings() string {
	return wording.Optional(f.solved || f.stage == 1 && f.blanks == 0, f.settings.String())
}

func (f face) status() string {
	if f.total == 0 && !f.solved {
		return "any code solves it"
	}
	return wording.Optional(f.queued > 0, strconv.Itoa(f.queued)+" more in line")
}

// field is empty if it has no value.
func field(name, value string) string {
	return wording.Optional(value != "", fieldSeparator+name+value)
}

// player works out the awaited code from the displays of all stages.
func player(sight modules.Sight) modules.Advice {
	var s settings
	lit, shuffled := map[int]face{}, map[int]face{}
	current := 0
	for _, display := range sight.Displays {
		f := readFace(display)
		if list := grammar.Field(display, settingsField); list != "" {
			s, _ = parseSettings(list)
		}
		if f.blanks > 0 {
			shuffled[f.stage] = f
		} else if f.ring.lit != "" {
			lit[f.stage] = f
		}
		// A warning can be delivered before an earlier ring, so the last display may not be the
		// newest.
		current = max(current, f.stage)
	}
	if f, ok := shuffled[0]; ok {
		return modules.Advice{Right: "submit " + numerals[:f.blanks]}
	}

	code, last := "", ""
	for n := 1; n <= current; n++ {
		last, code = code, s.codeFromChat(lit[n], shuffled[n], code)
	}
	if code == "" {
		return modules.Advice{}
	}
	return modules.Advice{Right: "submit " + code, Wrong: "submit " + s.wrongCode(code, last)}
}

// codeFromChat is a stage's final code, or empty if too little of it was seen.
func (s settings) codeFromChat(lit, shuffled face, last string) string {
	origins, before := shuffled.was, cmp.Or(shuffled.before, lit.ring)
	if origins != nil {
		last = shuffled.lastCode
	} else if s.Base > 0 {
		origins = s.gather(shuffled.stage, before.digits, before.lit)
	}
	if s.Base == 0 || len(origins) == 0 || shuffled.blanks == 0 || s.needsLastCode(shuffled.stage) && last == "" {
		return ""
	}
	return s.calculate(shuffled.stage, origins, shuffled.ring.digits, last).final
}

// wrongCode is not the last code either, since a repeat of that may be refused.
func (s settings) wrongCode(code, last string) string {
	ones := strings.Repeat("1", s.Length)
	wrong := s.combine(code, add, ones)
	if wrong == last {
		return s.combine(code, subtract, ones)
	}
	return wrong
}

// readFace parses face.Text, as far as a player needs.
func readFace(display string) face {
	f := face{blanks: len(grammar.Field(display, enterField))}
	f.ring, f.before = readRing(grammar.Field(display, ringField)), readRing(grammar.Field(display, beforeField))
	f.lastCode = grammar.Field(display, lastCodeField)
	number, _, _ := strings.Cut(grammar.Field(display, stageField), " ")
	f.stage = grammar.Value(number)
	for pair := range strings.FieldsSeq(grammar.Field(display, wasField)) {
		f.was = append(f.was, origin{pair[0], grammar.Value(pair[2:])})
	}
	return f
}
