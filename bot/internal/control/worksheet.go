package control

import (
	"errors"
	"html/template"
	"net/http"
	"slices"
	"strconv"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/game/lesson"
	"defusebot/bot/internal/handle"
	"defusebot/commands"
	"defusebot/modules"
)

// worksheet is a practice module's lesson.Sheet, laid out.
type worksheet struct {
	playModule
	lesson.Sheet
	Rows []row
}

// row is one step of a worksheet.
type row struct {
	lesson.Step
	// Next marks the first step that is not done, and FirstTimed the one that the field for t precedes.
	Next, FirstTimed bool
	// Waits marks a step that cannot be judged until there is a t.
	Waits bool
	// Drawing is the Figure. It holds the values of earlier steps, so a step that is not yet reached has none.
	Drawing template.HTML
	// Rules are the method of a hard kind's next step.
	Rules template.HTML
}

func newWorksheet(module playModule, sheet lesson.Sheet, loop *channel.Loop) *worksheet {
	w := &worksheet{playModule: module, Sheet: sheet}
	next := slices.IndexFunc(sheet.Steps, func(s lesson.Step) bool { return !s.Done && !s.Later })
	firstTimed := slices.IndexFunc(sheet.Steps, func(s lesson.Step) bool { return s.Timed })
	for i, step := range sheet.Steps {
		r := row{Step: step, Next: i == next, FirstTimed: i == firstTimed, Waits: step.Timed && sheet.At == ""}
		// The second hint, the method, has those values too.
		if reached := r.Next || step.Done || len(step.Hints) > 1; reached && step.Figure != nil && !r.Waits {
			r.Drawing = template.HTML(step.Figure()) //nolint:gosec // A kind draws it, from nothing that was typed.
		}
		if r.Next {
			r.Rules = loop.Rules(module.Number, step.Name)
		}
		w.Rows = append(w.Rows, r)
	}
	return w
}

// check answers with the words in Done, and a Verdict.
func (c room) check(r *http.Request) (answer, error) {
	checked, err := c.judge(r, r.PostFormValue("value"))
	switch {
	case err != nil:
		return answer{}, err
	case checked.Right:
		return answer{Done: checked.Text, Verdict: "right"}, nil
	case checked.Open:
		return answer{Done: checked.Text, Verdict: "short"}, nil
	}
	return answer{Done: checked.Text, Verdict: "wrong"}, nil
}

func (c room) hint(r *http.Request) (answer, error) {
	return answer{}, c.learn(r, commands.Hint, "", func(call *handle.Call) error {
		_, err := call.Hint()
		return err
	})
}

// setTime checks a value that cannot be right, since the game takes a time only with a check.
func (c room) setTime(r *http.Request) (answer, error) {
	_, err := c.judge(r, "- at "+r.PostFormValue("value"))
	// Chat would also be told how to type a check.
	if typo, ok := errors.AsType[modules.Typo](err); ok {
		return answer{}, errors.New("that is no time here: " + typo.Error())
	}
	return answer{}, err
}

func (c room) judge(r *http.Request, value string) (verdict *lesson.Verdict, err error) {
	err = c.learn(r, commands.Check, value, func(call *handle.Call) (err error) {
		verdict, err = call.Check()
		return err
	})
	return verdict, err
}

// learn carries out a check or a hint of the form's step. Chat is not told, since a field is
// judged at every pause in the typing.
func (c room) learn(r *http.Request, name commands.Name, value string, do func(*handle.Call) error) error {
	module, _ := strconv.Atoi(r.PostFormValue("module"))
	command := commands.Command{Name: name, Number: module, Text: commands.Clean(r.PostFormValue("step") + " " + value)}
	_, err := c.submit(r, command, do)
	return err
}
