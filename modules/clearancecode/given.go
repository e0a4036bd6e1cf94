package clearancecode

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"defusebot/modules"
)

// given is what a player saw of a whole module.
type given struct {
	Settings string `json:"settings"`
	Stages   []struct {
		Before string `json:"before"`
		Lit    string `json:"lit"`
		After  string `json:"after"`
	} `json:"stages"`
}

func explainGiven(data []byte) (modules.Working, error) {
	var g given
	if err := json.Unmarshal(data, &g); err != nil {
		return modules.Working{}, fmt.Errorf("given needs settings as text and a list of stages: %w", err)
	}
	s, err := parseSettings(g.Settings)
	if err != nil {
		return modules.Working{}, fmt.Errorf("settings: %w", err)
	}
	if len(g.Stages) == 0 {
		return modules.Working{}, errors.New("stages needs at least one stage, with before, lit and after")
	}
	stages := make([]stage, len(g.Stages))
	for i, typed := range g.Stages {
		stages[i] = stage{Before: tidy(typed.Before), Lit: tidy(typed.Lit), After: tidy(typed.After)}
		if err := s.check(stages[i]); err != nil {
			return modules.Working{}, fmt.Errorf("stage %d: %w", i+1, err)
		}
	}
	return s.explain(stages), nil
}

// tidy lets a ring be pasted from chat.
func tidy(typed string) string {
	return strings.ToUpper(strings.NewReplacer("[", "", "]", "").Replace(codeSeparators.Replace(typed)))
}

func (s settings) check(st stage) error {
	for _, field := range []struct {
		name, digits string
		count        int
	}{{"before", st.Before, s.Base}, {"lit", st.Lit, s.Length}, {"after", st.After, s.Base}} {
		if len(field.digits) != field.count || s.distinct(field.digits) != field.count {
			return fmt.Errorf("%s needs %d different digits from 0 to %c", field.name, field.count, numerals[s.Base-1])
		}
	}
	return nil
}

// distinct counts the numerals of this base that occur in digits.
func (s settings) distinct(digits string) int {
	count := 0
	for _, numeral := range numerals[:s.Base] {
		if strings.ContainsRune(digits, numeral) {
			count++
		}
	}
	return count
}
