package bomb

import (
	"fmt"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// IsLook reports whether a command only looks at the module.
func (s *Slot) IsLook(command string) bool { return s.Kind.IsLook(command) }

// View is what a player can see of a module.
func (s *Slot) View() modules.View { return s.Puzzle.View(&s.turn().Bomb) }

// Display is the View for chat.
func (s *Slot) Display() event.Display {
	view := s.View()
	return event.Display{Text: view.Face.Text(), Page: view.Page, Solved: s.Solved != nil, Waiting: s.Waiting.Brief()}
}

// Look answers "view", or one of the kind's own looks. It returns the answer's StartsWork.
func (s *Slot) Look(by viewer.Player, command string) (startsWork bool, err error) {
	var answer modules.Answer
	if looker, ok := s.Puzzle.(modules.Looker); ok {
		seen := &s.turn().Bomb
		// Once the bomb is over, no module has anything more to come.
		seen.Solved = seen.Solved || s.bomb.Result != nil
		if answer, err = looker.Look(seen, command); err != nil {
			return false, event.Refusal{Reason: event.BadMove, Module: s.Module, Cause: err}
		}
	}
	if answer.Changed {
		s.endTurn()
	}
	if answer.Text == "" {
		s.bomb.host.Emit(by, s.Module, &event.Shown{Display: s.Display()})
	} else {
		s.bomb.host.Emit(by, s.Module, &event.Looked{Text: answer.Text, Page: answer.Page})
	}
	if answer.More != "" {
		more := &event.Looked{Text: answer.More}
		if answer.Page != "" {
			// With the same Page, it would replace the first reply.
			more.Page = answer.Page + " continued"
		}
		s.bomb.host.Emit(by, s.Module, more)
	}
	return answer.StartsWork, nil
}

// Explain is the module's working, which gives its answer away.
func (s *Slot) Explain() modules.Working { return s.Puzzle.Explain(&s.turn().Bomb) }

// Lesson is a module's lesson for a time, or for one of its own choice.
func (s *Slot) Lesson(at string) (modules.Lesson, error) {
	lesson, err := s.Puzzle.Lesson(&s.turn().Bomb, at)
	if err != nil {
		return lesson, event.Refusal{Reason: event.BadMove, Module: s.Module, Cause: err}
	}
	return lesson, nil
}

// Report sums up a bomb that has ended.
func (b *Bomb) Report() event.Report {
	report := event.Report{Edgework: b.Edgework}
	for _, s := range b.Slots {
		report.Modules = append(report.Modules, s.summary())
	}
	return report
}

// summary contains a module's panic, so that one broken module cannot keep a bomb from ending.
func (s *Slot) summary() (summary event.Summary) {
	defer func() {
		if fault := recover(); fault != nil {
			s.bomb.host.Emit(viewer.Player{}, s.Module, &event.Faulted{Err: fmt.Errorf("%v", fault)})
		}
	}()
	summary = event.Summary{Module: s.Module, Record: record.ModuleReport{Strikes: s.Mistakes, Omitted: s.Omitted, Resets: s.Resets}}
	if s.Solved != nil {
		summary.Record.SolvedBy, summary.Record.Forced = s.Solved.By, s.Solved.Forced
	}
	summary.Display = s.Display()
	summary.Record.Working = s.Explain()
	return summary
}
