package clearancecode

import (
	"strconv"
	"strings"

	"defusebot/modules"
)

// The fields of the display, each by its first words.
const (
	fieldSeparator = " | "
	stageField     = "stage "
	ringField      = "ring"
	enterField     = "enter "
	wasField       = "was"
	lastCodeField  = "last code "
	settingsField  = "settings "
)

type face struct {
	stage, total int
	ring, lit    string
	// blanks counts the digits of the awaited code, if there is one.
	blanks int
	// was and lastCode are the help that follows a strike.
	was      []origin
	lastCode string
	settings string
	inLine   int
	solved   bool
}

func (m *module) View(b *modules.Bomb) modules.View {
	view := modules.View{Face: m.face(b)}
	if !m.awaitsCode() {
		// No later display brings a lit ring back, so none may replace it.
		view.Page = strconv.Itoa(len(m.Stages))
	}
	return view
}

func (m *module) face(b *modules.Bomb) face {
	present := m.present()
	f := face{stage: min(len(m.Stages), m.Total), total: m.Total, ring: present.Before, solved: b.Solved}
	if m.awaitsCode() {
		f.ring = present.After
	}
	switch {
	case b.Solved:
		f.settings = m.Settings.String()
	case m.awaitsCode():
		f.blanks, f.inLine = m.Settings.Length, m.inLine(b)
		if present.Struck {
			f.was = m.origins()
		}
		if present.Struck && m.Settings.needsLastCode(f.stage) {
			f.lastCode = m.lastCode()
		}
	default:
		f.lit = present.Lit
		if f.stage == 1 {
			f.settings = m.Settings.String()
		}
	}
	return f
}

func (f face) isLit(digit byte) bool { return strings.IndexByte(f.lit, digit) >= 0 }

func (f face) Text() string {
	text := append(make([]byte, 0, 256), stageField...)
	text = append(strconv.AppendInt(text, int64(f.stage), 10), " of "...)
	text = append(strconv.AppendInt(text, int64(f.total), 10), fieldSeparator+ringField...)
	for _, digit := range []byte(f.ring) {
		if f.isLit(digit) {
			text = append(text, ' ', '[', digit, ']')
		} else {
			text = append(text, ' ', digit)
		}
	}
	text = appendField(text, enterField, strings.Repeat("-", f.blanks))
	if len(f.was) > 0 {
		text = append(text, fieldSeparator+wasField...)
	}
	for _, o := range f.was {
		text = strconv.AppendInt(append(text, ' ', o.digit, '@'), int64(o.position), 10)
	}
	text = appendField(text, lastCodeField, f.lastCode)
	text = appendField(text, settingsField, f.settings)
	return string(appendField(text, "", f.status()))
}

func (f face) status() string {
	switch {
	case f.total == 0 && !f.solved:
		return "any code solves it"
	case f.inLine > 0:
		return strconv.Itoa(f.inLine) + " more in line"
	}
	return ""
}

// appendField leaves out a field that has no value.
func appendField(text []byte, name, value string) []byte {
	if value == "" {
		return text
	}
	return append(append(append(text, fieldSeparator...), name...), value...)
}
