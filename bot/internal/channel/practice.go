package channel

import (
	"defusebot/bot/internal/event"
	"defusebot/commands"
)

// Sheet is that of a practice module. Any other has none.
func (l *Loop) Sheet(module int) (sheet event.Sheet, ok bool) {
	l.ask(func() {
		var err error
		if sheet, err = l.session.game.Sheet(module); err != nil {
			return
		}
		// A figure reads the module, which only this goroutine may.
		for i, step := range sheet.Steps {
			if step.Figure != nil {
				drawn := step.Figure()
				sheet.Steps[i].Figure = func() string { return drawn }
			}
		}
		ok = true
	})
	return sheet, ok
}

// Learn is Submit for a worksheet's check or hint. Chat is not told, since a field is judged
// at every pause in the typing. A hint has no verdict.
func (l *Loop) Learn(command commands.Command, bomb int64) (verdict *event.Checked, err error) {
	err = l.submit(command, bomb, func(done outcome) {
		l.session.screen.ShowEvents(done.events)
		for _, e := range done.events {
			if checked, ok := e.(*event.Checked); ok {
				verdict = checked
			}
		}
	})
	return verdict, err
}
