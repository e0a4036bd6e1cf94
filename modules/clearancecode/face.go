package clearancecode

import (
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

// The fields of the display, named by their first words.
const (
	fieldSeparator = " | "
	stageField     = "stage "
	ringField      = "ring "
	enterField     = "enter "
	wasField       = "was "
	lastCodeField  = "last code "
	settingsField  = "settings "
)

type face struct {
	stage, total int
	ring, lit    string
	// blanks counts the digits of the awaited code, if there is one.
	blanks int
	// was and lastCode are shown after a strike, so that the stage can still be solved.
	was      []origin
	lastCode string
	settings string
	queued   int
	solved   bool
}

func (m *module) View(b *modules.Bomb) modules.View {
	view := modules.View{Face: m.face(b)}
	if !m.awaitsCode() {
		// A lit ring is never shown again, so no later display may replace it in a backlog.
		view.Page = strconv.Itoa(len(m.Stages))
	}
	return view
}

func (m *module) face(b *modules.Bomb) face {
	current := m.current()
	f := face{stage: min(len(m.Stages), m.Total), total: m.Total, ring: current.Before, solved: b.Solved}
	if m.awaitsCode() {
		f.ring = current.After
	}
	switch {
	case b.Solved:
		f.settings = m.Settings.String()
	case m.awaitsCode():
		f.blanks, f.queued = m.Settings.Length, m.queued(b)
		if current.Struck {
			f.was = m.origins()
		}
		if current.Struck && m.Settings.needsLastCode(f.stage) {
			f.lastCode = m.lastCode()
		}
	default:
		f.lit = current.Lit
		if f.stage == 1 {
			f.settings = m.Settings.String()
		}
	}
	return f
}

func (f face) isLit(digit byte) bool { return strings.IndexByte(f.lit, digit) >= 0 }

func (f face) Text() string {
	ring := wording.List(wording.Chunks(f.ring, 1), " ", func(_ int, digit string) string {
		return wording.Either(f.isLit(digit[0]), "["+digit+"]", digit)
	})
	was := wording.List(f.was, " ", func(_ int, o origin) string { return string(o.digit) + "@" + strconv.Itoa(o.position) })
	return stageField + strconv.Itoa(f.stage) + " of " + strconv.Itoa(f.total) +
		field(ringField, ring) + field(enterField, strings.Repeat("-", f.blanks)) + field(wasField, was) +
		field(lastCodeField, f.lastCode) + field(settingsField, f.settings) + field("", f.status())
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
