package unfaircipher

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

const tagSlip = "the number after # used as the ID"

// misreading is a usual way to get an instruction's press wrong.
type misreading struct {
	clause string
	read   func(*stage)
}

// misreadings take the module's number on the bomb.
func misreadings(tag int) []misreading {
	// MIT uses only the ID's last digit, so a smaller ID stands in for a smaller sum.
	mitWithout := func(part func(stage) int) func(*stage) {
		return func(s *stage) {
			if s.instruction == "MIT" {
				s.id += 10 - part(*s)
			}
		}
	}
	return []misreading{
		{"the last strike not counted", func(s *stage) { s.strikes = max(s.strikes-1, 0) }},
		{"PRN and CHK mixed up", func(s *stage) {
			s.instruction = cmp.Or(map[string]string{"PRN": "CHK", "CHK": "PRN"}[s.instruction], s.instruction)
		}},
		{"the coloured presses left out of MIT", mitWithout(stage.colouredPresses)},
		{"the stages counted from 0 in MIT", mitWithout(func(stage) int { return 1 })},
		{tagSlip, func(s *stage) { s.id = tag }},
	}
}

// mistake describes a wrong press after those that were right.
func (s solution) mistake(pressed []string, button string, b *modules.Bomb) modules.Mistake {
	now := s.stage(pressed)
	var clauses []string
	for _, slip := range misreadings(b.Index + 1) {
		misread := now
		slip.read(&misread)
		if misread.press().allows(button, b.ClockSeconds()) {
			clauses = append(clauses, slip.clause)
		}
	}
	return modules.Mistake{
		Entered:  button + wording.Optional(button == now.press().button, fmt.Sprintf(" at %02d", b.ClockSeconds())),
		Expected: fmt.Sprintf("%s for %s in stage %d", now.press(), now.instruction, len(pressed)+1),
		Steps:    s.working(pressed).Steps,
		Slip:     strings.Join(clauses, ", or "),
	}
}
