package clearancecode

import (
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

// player works out the awaited code from the displays of all stages.
func player(sight modules.Sight) modules.Advice {
	var s settings
	lit, shuffled := map[int]face{}, map[int]face{}
	current := 0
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

// readFace parses face.Text, as far as a player needs.
func readFace(display string) face {
	ring := grammar.Field(display, ringField)
	f := face{ring: normalise(ring), blanks: len(grammar.Field(display, enterField))}
	f.lastCode, f.settings = grammar.Field(display, lastCodeField), grammar.Field(display, settingsField)
	number, _, _ := strings.Cut(grammar.Field(display, stageField), " ")
	f.stage, _ = strconv.Atoi(number)
	for _, after := range strings.Split(ring, "[")[1:] {
		f.lit += after[:1]
	}
	for pair := range strings.FieldsSeq(grammar.Field(display, wasField)) {
		position, _ := strconv.Atoi(pair[2:])
		f.was = append(f.was, origin{pair[0], position})
	}
	return f
}
