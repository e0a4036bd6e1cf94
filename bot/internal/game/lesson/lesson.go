// Package lesson follows a learner through the steps of a practice module.
package lesson

import (
	"hash/crc32"
	"slices"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/modules"
)

// Teach gives a module's lesson for a time, or for one of the module's choice.
type Teach func(at string) (modules.Lesson, error)

// Progress is that of one module. Its JSON is a stored format.
type Progress struct {
	// At is the last time that was given or hinted at.
	At string `json:"at,omitempty"`
	// Marks are by the exercise's name.
	Marks map[string]Mark `json:"marks,omitempty"`
}

// Mark is how far one exercise has got.
type Mark struct {
	// Sum is that of the exercise's numbers. With a new stage, puzzle or time it differs,
	// and the exercise starts afresh.
	Sum   uint32 `json:"sum"`
	Hints int    `json:"hints,omitempty"`
	Done  bool   `json:"done,omitempty"`
}

func (p *Progress) mark(e modules.Exercise) Mark {
	sum := crc32.ChecksumIEEE([]byte(e.Method + e.Values[0]))
	if mark := p.Marks[e.Name]; mark.Sum == sum {
		return mark
	}
	return Mark{Sum: sum}
}

func (p *Progress) setMark(e modules.Exercise, mark Mark) {
	if p.Marks == nil {
		p.Marks = map[string]Mark{}
	}
	p.Marks[e.Name] = mark
}

func (p *Progress) step(e modules.Exercise) event.Step {
	mark := p.mark(e)
	step := event.Step{Name: e.Name, Done: mark.Done, Timed: e.Timed, Figure: e.Figure}
	if step.Hints = []string{e.Section, e.Method, e.Values[0]}[:mark.Hints]; mark.Done {
		step.Value = e.Values[0]
	}
	return step
}

// Sheet is as much of the lesson as the learner has uncovered.
func (p *Progress) Sheet(teach Teach) (event.Sheet, error) {
	lesson, err := teach(p.At)
	sheet := event.Sheet{At: p.At, Times: lesson.Times, OffTime: lesson.OffTime, Move: p.move(lesson)}
	for _, e := range lesson.Exercises {
		sheet.Steps = append(sheet.Steps, p.step(e))
	}
	for _, name := range lesson.Later {
		sheet.Steps = append(sheet.Steps, event.Step{Name: name, Later: true})
	}
	return sheet, err
}

// next is the index of the first exercise that is not done, or -1.
func (p *Progress) next(lesson modules.Lesson) int {
	return slices.IndexFunc(lesson.Exercises, func(e modules.Exercise) bool { return !p.mark(e).Done })
}

// move is empty while it would give an exercise away.
func (p *Progress) move(lesson modules.Lesson) string {
	if p.next(lesson) >= 0 {
		return ""
	}
	return lesson.Move
}

func find(lesson modules.Lesson, name string) (modules.Exercise, error) {
	var names []string
	for _, e := range lesson.Exercises {
		if names = append(names, e.Name); e.Name == name {
			return e, nil
		}
	}
	switch {
	case names == nil:
		return modules.Exercise{}, event.Refusal{Reason: event.NoStepYet, Text: lesson.Move}
	case slices.Contains(lesson.Later, name):
		return modules.Exercise{}, event.Refusal{Reason: event.StepComesLater, Text: lesson.Move}
	}
	return modules.Exercise{}, event.Refusal{Reason: event.NoSuchStep, Text: strings.Join(append(names, lesson.Later...), ", ")}
}

// Check judges a step's value, which may end in "at" and a time.
func (p *Progress) Check(teach Teach, name, value string) (*event.Checked, error) {
	lesson, err := teach(p.At)
	if err != nil {
		return nil, err
	}
	exercise, err := find(lesson, name)
	if err != nil {
		return nil, err
	}
	at := p.At
	if before, typed, timed := strings.Cut(" "+value, " at "); timed && slices.ContainsFunc(lesson.Exercises, isTimed) {
		if lesson, err = teach(typed); err != nil {
			return nil, err
		}
		if exercise, err = find(lesson, name); err != nil {
			return nil, err
		}
		value, at = before, lesson.At
	}
	switch value = bare(value); {
	case value == "":
		return nil, event.Refusal{Reason: event.NoValue, Text: name}
	case exercise.Timed && at == "":
		return nil, event.Refusal{Reason: event.StepNeedsTime, Text: name + " VALUE at " + lesson.At}
	}
	p.At = at
	checked := p.judge(exercise, value)
	if exercise.Timed && lesson.OffTime {
		checked.OtherTime = lesson.Times
	}
	return checked, nil
}

func isTimed(e modules.Exercise) bool { return e.Timed }

func (p *Progress) judge(e modules.Exercise, value string) *event.Checked {
	checked := &event.Checked{Step: e.Name}
	for _, right := range e.Values {
		right = bare(right)
		agrees := 0
		for agrees < min(len(right), len(value)) && right[agrees] == value[agrees] {
			agrees++
		}
		checked.Right, checked.Agrees = checked.Right || right == value, max(checked.Agrees, agrees)
	}
	if mark := p.mark(e); checked.Right {
		mark.Done = true
		p.setMark(e, mark)
	} else if e.Slip != nil {
		checked.Slip = e.Slip(value)
	}
	return checked
}

// bare is a value without what cannot matter in chat.
func bare(value string) string {
	return strings.TrimRight(strings.NewReplacer(" ", "", ",", "", "’", "'").Replace(strings.ToLower(value)), "?!")
}

// Hint uncovers more of a step or, with no name, of the first that is not done. The last
// hint gives the value, and so finishes the step.
func (p *Progress) Hint(teach Teach, name string) (*event.Hinted, error) {
	lesson, err := teach(p.At)
	if err != nil {
		return nil, err
	}
	if name == "" {
		next := p.next(lesson)
		if next < 0 {
			return &event.Hinted{Move: lesson.Move}, nil
		}
		name = lesson.Exercises[next].Name
	}
	exercise, err := find(lesson, name)
	if err != nil {
		return nil, err
	}
	if exercise.Timed {
		p.At = lesson.At
	}
	mark := p.mark(exercise)
	mark.Hints = min(mark.Hints+1, event.HintsPerStep)
	mark.Done = mark.Done || mark.Hints == event.HintsPerStep
	p.setMark(exercise, mark)
	return &event.Hinted{Step: p.step(exercise), Move: p.move(lesson)}, nil
}
