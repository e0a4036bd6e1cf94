package clearancecode

import (
	"strconv"
	"strings"

	"defusebot/modules"
)

// advise follows the stages through the displays, as a viewer with a notepad would.
func advise(sight modules.Sight) modules.Advice {
	var s settings
	lit, shuffled := map[int]face{}, map[int]face{}
	present := 0
	for _, display := range sight.Displays {
		f := readFace(display)
		if f.settings != "" {
			s, _ = parseSettings(f.settings)
		}
		if f.blanks > 0 {
			shuffled[f.stage] = f
		} else if f.lit != "" {
			lit[f.stage] = f
		}
		// A warning can overtake the ring before it, so the last is not the newest.
		present = max(present, f.stage)
	}
	if f, ok := shuffled[0]; ok {
		return modules.Advice{Right: "submit " + numerals[:f.blanks]}
	}

	code, last := "", ""
	for n := 1; n <= present; n++ {
		last, code = code, s.codeFromChat(lit[n], shuffled[n], code)
	}
	if code == "" {
		return modules.Advice{}
	}
	return modules.Advice{Right: "submit " + code, Wrong: "submit " + s.wrongCode(code, last)}
}

// codeFromChat is a stage's final code, or empty if too little of it was seen.
func (s settings) codeFromChat(lit, shuffled face, last string) string {
	origins := shuffled.was
	if origins != nil {
		last = shuffled.lastCode
	} else if s.Base > 0 {
		origins = s.gather(lit.stage, lit.ring, lit.lit)
	}
	if s.Base == 0 || len(origins) == 0 || shuffled.blanks == 0 || s.needsLastCode(shuffled.stage) && last == "" {
		return ""
	}
	return s.calculate(shuffled.stage, origins, shuffled.ring, last).final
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

// readFace undoes face.Text, as far as a player needs.
func readFace(display string) face {
	var f face
	for field := range strings.SplitSeq(display, fieldSeparator) {
		if value, ok := strings.CutPrefix(field, stageField); ok {
			number, _, _ := strings.Cut(value, " ")
			f.stage, _ = strconv.Atoi(number)
		} else if value, ok := strings.CutPrefix(field, ringField); ok {
			f.ring = tidy(value)
			for _, after := range strings.Split(value, "[")[1:] {
				f.lit += after[:1]
			}
		} else if value, ok := strings.CutPrefix(field, enterField); ok {
			f.blanks = len(value)
		} else if value, ok := strings.CutPrefix(field, wasField); ok {
			for pair := range strings.FieldsSeq(value) {
				position, _ := strconv.Atoi(pair[2:])
				f.was = append(f.was, origin{pair[0], position})
			}
		} else if value, ok := strings.CutPrefix(field, lastCodeField); ok {
			f.lastCode = value
		} else if value, ok := strings.CutPrefix(field, settingsField); ok {
			f.settings = value
		}
	}
	return f
}
