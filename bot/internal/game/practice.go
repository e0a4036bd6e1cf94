package game

import (
	"cmp"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/lesson"
	"defusebot/modules"
)

const (
	// practiceIdle ends a practice bomb on Twitch, and after practiceOwn anyone may.
	practiceIdle = 30 * time.Minute
	practiceOwn  = 10 * time.Minute
)

type (
	// StopPractice ends a practice bomb.
	StopPractice struct{ onChannel }
	// Steps lists a practice module's steps.
	Steps struct {
		onUnsolved
		question
	}
	// Check judges a step's value.
	Check struct {
		onUnsolved
		Step, Value string
	}
	// Hint helps with a step, or with the first that is not done.
	Hint struct {
		onUnsolved
		Step string
	}
)

func (StopPractice) apply(g *Game, r request) error {
	switch {
	case !g.Live() || !g.bomb.Mode.Practice:
		return event.NoPractice
	case r.ID != g.start.By && !r.IsMod() && g.bomb.Now < practiceOwn:
		return event.Refusal{Reason: event.PracticeNotYours, Time: practiceOwn - g.bomb.Now}
	}
	g.end(event.Result{Outcome: event.Abandoned, Cause: event.Ordered, By: r.Name()})
	return nil
}

// lesson is the one way to a module's lesson, which only a practice bomb has.
func (r *round) lesson(s *bomb.Slot) (*lesson.Progress, lesson.Teach, error) {
	if !r.bomb.Mode.Practice {
		return nil, nil, event.PracticeOnly
	}
	r.lessons[s.Number] = cmp.Or(r.lessons[s.Number], &lesson.Progress{})
	return r.lessons[s.Number], func(at string) (modules.Lesson, error) { return s.Lesson(at) }, nil
}

// Sheet is as much of a practice module's lesson as the learner has uncovered.
func (g *Game) Sheet(module int) (event.Sheet, error) {
	var r request
	if err := g.find(&r, Steps{}.target(), module); err != nil {
		return event.Sheet{}, err
	}
	progress, teach, err := g.lesson(r.slot)
	if err != nil {
		return event.Sheet{}, err
	}
	return progress.Sheet(teach)
}

func (Steps) apply(g *Game, r request) error {
	sheet, err := g.Sheet(r.module.Number)
	if err != nil {
		return err
	}
	return g.answer(r, &event.StepsListed{Sheet: sheet})
}

func (a Check) apply(g *Game, r request) error {
	progress, teach, err := g.lesson(r.slot)
	if err != nil {
		return err
	}
	checked, err := progress.Check(teach, a.Step, a.Value)
	if err != nil {
		return err
	}
	return g.answer(r, checked)
}

func (a Hint) apply(g *Game, r request) error {
	progress, teach, err := g.lesson(r.slot)
	if err != nil {
		return err
	}
	hinted, err := progress.Hint(teach, a.Step)
	if err != nil {
		return err
	}
	return g.answer(r, hinted)
}
