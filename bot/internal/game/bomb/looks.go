package bomb

import (
	"cmp"
	"fmt"
	"slices"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/stored"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// View is what a player can see of a module.
func (s *Slot) View() modules.View { return s.Puzzle.View(&s.turn().Bomb) }

// Rules are those of a hard kind's step or, for any other word, of the present display.
func (s *Slot) Rules(step string) modules.Rules {
	all := s.View().Face.Rules(&s.turn().Bomb)
	return all[max(slices.IndexFunc(all, func(r modules.Rules) bool { return r.Step == step }), 0)]
}

// Display is the View for chat.
func (s *Slot) Display() event.Display {
	view := s.View()
	return event.Display{Text: view.Face.Text(), Page: view.Page, Solved: s.Solved != nil, Waiting: s.Waiting.Brief()}
}

// Look answers "view", or one of the kind's own looks.
func (s *Slot) Look(by viewer.Player, command string) (err error) {
	var answer modules.Answer
	if looker, ok := s.Puzzle.(modules.Looker); ok {
		seen := &s.turn().Bomb
		// Once the bomb is over, no module has anything more to come.
		seen.Solved = seen.Solved || s.bomb.Result != nil
		answer, err = looker.Look(seen, command)
		if err != nil {
			return s.refusal(err)
		}
	}
	if answer.Changed {
		s.endTurn()
	}
	if answer.Text == "" {
		s.bomb.host.Emit(by, s.Module, &event.Shown{Display: s.Display()})
	} else {
		s.bomb.host.Emit(by, s.Module, &event.Shown{Display: event.Display{Text: answer.Text, Page: answer.Page}, Once: answer.Page == "", Extra: true})
	}
	if answer.More != "" {
		// With the same Page, the second reply would replace the first.
		s.bomb.host.Emit(by, s.Module, &event.Shown{Display: event.Display{Text: answer.More, Page: answer.Page + " continued"}, Once: answer.Page == "", Extra: true})
	}
	return nil
}

// SettingsText is empty for a kind that has no settings.
func (s *Slot) SettingsText() string {
	if s.Kind.Settings == nil {
		return ""
	}
	// The defaults are always right.
	defaults, _ := s.Kind.Settings.Read(nil)
	return cmp.Or(s.Settings, defaults)
}

// Outcome plays a move on a copy of a practice module, and returns the display that follows. That is
// empty if the move strikes.
func (s *Slot) Outcome(move string) (display string, err error) {
	presses, err := s.Puzzle.Plan(&s.turn().Bomb, move)
	if err != nil {
		return "", err
	}
	spare, err := DecodeSlot(stored.Encode("", s).State)
	if err != nil {
		return "", err
	}
	turn := s.turn()
	turn.Rand = spare.rand
	for _, press := range presses {
		if press.Wait != nil {
			turn.Clock = s.bomb.Clock.readingFor(press.Wait, s.bomb.Now)
		}
		spare.Puzzle.Press(turn, press.Button)
		for _, effect := range turn.Effects {
			switch effect.Type {
			case modules.StrikeEffect:
				return "", nil
			case modules.SolveEffect:
				return "solved", nil
			}
		}
	}
	return spare.Puzzle.View(&turn.Bomb).Face.Text(), nil
}

// Explain is the module's working, which gives its answer away.
func (s *Slot) Explain() modules.Working { return s.Puzzle.Explain(&s.turn().Bomb) }

// Lesson is a module's lesson for a time, or for one of its own choice.
func (s *Slot) Lesson(at string) (modules.Lesson, error) {
	lesson, err := s.Puzzle.Lesson(&s.turn().Bomb, at)
	if err != nil {
		return lesson, s.refusal(err)
	}
	return lesson, nil
}

// Quiz is what a party is asked about the module.
func (s *Slot) Quiz() modules.Quiz { return s.Puzzle.Quiz(&s.turn().Bomb) }

// Report sums up a bomb that has ended.
func (b *Bomb) Report() record.Report {
	report := record.Report{Edgework: b.Edgework.String()}
	for _, s := range b.Slots {
		report.Modules = append(report.Modules, s.summary())
	}
	return report
}

// summary contains a module's panic, so that one broken module cannot keep a bomb from ending.
func (s *Slot) summary() (summary record.ModuleReport) {
	defer func() {
		if fault := recover(); fault != nil {
			s.bomb.host.Emit(viewer.Player{}, s.Module, &event.Faulted{Err: fmt.Errorf("%v", fault)})
		}
	}()
	summary = record.ModuleReport{Name: s.Kind.Name, Strikes: s.Mistakes, Omitted: s.Omitted, Resets: s.Resets, Wipes: s.Wipes, Settings: s.SettingsText()}
	if s.Solved != nil {
		summary.SolvedBy, summary.Forced, summary.Team = s.Solved.By, s.Solved.Forced, s.Solved.Team
	}
	summary.Display = s.Display().String()
	summary.Working = s.Explain()
	return summary
}
