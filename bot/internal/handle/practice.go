package handle

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/lesson"
	"defusebot/bot/internal/game/round"
	"defusebot/commands"
)

var practiceCommands = family{
	commands.Practice: practise,
	commands.Steps:    listSteps,
	commands.Hint:     hint,
	commands.Check: func(c *Call) error {
		verdict, err := c.Check()
		if err != nil {
			return err
		}
		step, _ := c.arguments()
		return c.reply(chat.Reply{Title: c.Slot.Tag() + " check " + step, Text: verdict.Text + offTime(verdict.OtherTime), Priority: chat.MustSend})
	},
}

func practise(c *Call) error {
	if c.Text == "stop" {
		return stopPractice(c)
	}
	request, err := commands.ParsePractice(c.Text)
	switch {
	case c.Game.CheckDesks() != nil:
		err = cmp.Or(c.Game.CheckMayRun(c.By), err)
	case err == nil && (c.Game.Live() || c.Game.CheckMayRun(c.By) != nil || c.Game.CheckRoomToRevive(c.By) != nil):
		return c.deal(request)
	}
	if err != nil {
		return err
	}
	return c.Game.Practise(c.By, request)
}

func stopPractice(c *Call) error {
	practice, live := liveMode[*round.Practice](c)
	if !live {
		return chat.Refuse("no practice bomb is live").Advise(commands.MyStop, "; !my stop ends one on your desk")
	}
	if !c.Game.PracticeCanMove() || c.Game.Practises(c.By.ID) {
		return practice.Stop(c.By)
	}
	if err := c.Game.MovePractice(); err != nil {
		return err
	}
	c.Round.EndByOrder(event.Abandoned, c.By)
	return nil
}

// liveMode is the mode of the round, if that is live and of this type.
func liveMode[M round.Mode](c *Call) (mode M, is bool) {
	if c.Round.Live() {
		mode, is = c.Round.Mode.(M)
	}
	return mode, is
}

// progress is that of the command's module, to which the overlay's checklist then turns.
func (c *Call) progress() (*lesson.Progress, error) {
	progress, err := c.Round.Progress(c.Slot)
	if err == nil {
		c.Sink.TurnedTo = append(c.Sink.TurnedTo, c.Number)
	}
	return progress, err
}

// Check judges the step and the value in the command's text, and says nothing.
func (c *Call) Check() (*lesson.Verdict, error) {
	progress, err := c.progress()
	if err != nil {
		return nil, err
	}
	step, value := c.arguments()
	return progress.Check(c.Slot, step, value)
}

// Hint uncovers more of the step in the command's text, and says nothing.
func (c *Call) Hint() (lesson.Step, error) {
	progress, err := c.progress()
	if err != nil {
		return lesson.Step{}, err
	}
	return progress.Hint(c.Slot, c.Text)
}

func listSteps(c *Call) error {
	progress, err := c.progress()
	if err != nil {
		return err
	}
	sheet, err := progress.Sheet(c.Slot)
	if err != nil {
		return err
	}
	var names []string
	for _, step := range sheet.Steps {
		if step.Done {
			step.Name += " (done)"
		}
		names = append(names, step.Name)
	}
	text := chat.Say("%s", cmp.Or(strings.Join(names, ", "), "none yet"))
	if sheet.At != "" {
		text = text.Add(" | at %s", sheet.At)
	}
	if sheet.OffTime && !sheet.Redo {
		text = text.Add("%s", offTime(sheet.Times))
	}
	if next := nextMove(c, sheet); next != "" {
		text = text.Add(" | %s", next)
	} else {
		text = text.Advise(commands.Check, " | %s judges one", c.Slot.Command("check STEP VALUE")).Advise(commands.Hint, " | %s helps", c.Slot.Command("hint"))
	}
	return c.answer(c.Slot.Tag()+" steps", c.Sink.Words(text))
}

func hint(c *Call) error {
	step, err := c.Hint()
	if err != nil {
		return err
	}
	sheet, err := c.Round.Sheet(c.Slot)
	if err != nil {
		return err
	}
	title, given := c.Slot.Tag()+" hint", len(step.Hints)
	var fields []string
	if given > 0 {
		title = fmt.Sprintf("%s %s (%d/%d)", title, step.Name, given, lesson.HintsPerStep)
		fields = append(fields, step.Hints[given-1])
	}
	if given == lesson.HintsPerStep {
		fields[0] = "it is " + fields[0]
	}
	if next := nextMove(c, sheet); next != "" && (given == 0 || given == lesson.HintsPerStep) {
		fields = append(fields, next)
	}
	return c.reply(chat.Reply{Title: title, Text: strings.Join(fields, " | "), Priority: chat.MustSend})
}

// nextMove is empty while a step is open.
func nextMove(c *Call, sheet lesson.Sheet) string {
	switch {
	case sheet.Redo:
		return "the move needs " + sheet.Times + ", so redo the steps that depend on the time for one"
	case sheet.Move != "":
		return "now type " + c.Slot.Command(sheet.Move)
	}
	return ""
}

func offTime(times string) string {
	if times == "" {
		return ""
	}
	return " | the move itself needs " + times
}
