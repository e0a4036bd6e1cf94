package bomb

import (
	"fmt"
	"slices"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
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
		s.bomb.host.Emit(by, s.Module, &event.Shown{Display: event.Display{Text: answer.Text, Page: answer.Page}, Once: answer.Page == ""})
	}
	if answer.More != "" {
		// With the same Page, the second reply would replace the first.
		s.bomb.host.Emit(by, s.Module, &event.Shown{Display: event.Display{Text: answer.More, Page: answer.Page + " continued"}, Once: answer.Page == ""})
	}
	return nil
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
	summary = record.ModuleReport{Name: s.Kind.Name, Strikes: s.Mistakes, Omitted: s.Omitted, Resets: s.Resets}
	if s.Solved != nil {
		summary.SolvedBy, summary.Forced = s.Solved.By, s.Solved.Forced
	}
	summary.Display = s.Display().String()
	summary.Working = s.Explain()
	return summary
}
