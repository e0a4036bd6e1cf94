package clearancecode

import (
	"encoding/json"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/list"
)

// puzzle is what a player saw of a whole module.
type puzzle struct {
	Settings string `json:"settings"`
	Stages   []struct {
		Before string `json:"before"`
		Lit    string `json:"lit"`
		After  string `json:"after"`
	} `json:"stages"`
}

func explainGiven(data []byte) (modules.Working, error) {
	var p puzzle
	var c given.Checker
	err := json.Unmarshal(data, &p)
	c.Require(err == nil, "given needs settings as text and a list of stages: %w", err)
	s, err := parseSettings(p.Settings)
	c.Require(err == nil, "settings: %w", err)
	c.Require(len(p.Stages) > 0, "stages needs at least one stage, with before, lit and after")
	var stages []stage
	for i := 0; i < len(p.Stages) && c.Err == nil; i++ {
		c.Prefix = fmt.Sprintf("stage %d: ", i+1)
		stages = append(stages, stage{
			Before: s.checkDigits(&c, "before", p.Stages[i].Before, s.Base),
			Lit:    s.checkDigits(&c, "lit", p.Stages[i].Lit, s.Length),
			After:  s.checkDigits(&c, "after", p.Stages[i].After, s.Base),
		})
	}
	return c.Solve(func() modules.Working { return s.explain(stages) }), c.Err
}

// normalise lets a ring be pasted from chat.
func normalise(typed string) string {
	return strings.ToUpper(strings.NewReplacer("[", "", "]", "").Replace(codeSeparators.Replace(typed)))
}

// distinct counts the numerals of this base that occur in digits.
func (s settings) checkDigits(c *given.Checker, field, typed string, count int) string {
	digits := normalise(typed)
	valid := len(digits) == count && len(list.Unique([]byte(digits))) == count && strings.Trim(digits, numerals[:s.Base]) == ""
	c.Require(valid, "%s needs %d different digits from 0 to %c", field, count, numerals[s.Base-1])
	return digits
}
