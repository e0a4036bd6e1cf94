package clearancecode

import (
	"fmt"
	"regexp"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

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
	case code == m.lastCode() && code != m.current().Code && b.Now-m.ClearedAt <= grace:
		// Two viewers sent the right code, and a solve came between them.
		return nil, modules.Refusal(fmt.Sprintf("that code has just cleared stage %d", len(m.Stages)-1))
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
		return "", s.typo("")
	case strings.Trim(code, numerals[:s.Base]) != "" || negative.MatchString(move):
		return "", s.typo(fmt.Sprintf("the ring has only the digits 0 to %c", numerals[s.Base-1]))
	case len(code) > s.Length && s.Base > 10:
		return "", s.typo(fmt.Sprintf("the code has %d digits, with letters from A for 10 and up", s.Length))
	case len(code) != s.Length:
		return "", s.typo(fmt.Sprintf("the code has %d digits", s.Length))
	}
	return code, nil
}

// typo suggests a code that suits these settings, as Kind.Example may not.
func (s settings) typo(problem string) modules.Typo {
	return modules.Typo{Problem: problem, Try: "submit " + numerals[:s.Length]}
}
