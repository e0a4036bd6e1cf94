// Package lesson follows a learner through the steps of a practice module.
package lesson

import (
	"hash/crc32"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/modules"
)

// Teacher is a module on a practice bomb.
type Teacher interface {
	// Lesson is for a time, or for one of the module's choice.
	Lesson(at string) (modules.Lesson, error)
	// Outcome is the display after a move, which it does not make. It is empty if the move strikes.
	Outcome(move string) (string, error)
	Tag() string
	Command(text string) string
}

// Progress is that of one module. Its JSON is a stored format.
type Progress struct {
	// At is the last time that was given or hinted at.
	At string `json:"at,omitempty"`
	// Marks are by the exercise's name.
	Marks map[string]Mark `json:"marks,omitempty"`
	// Shelved are the marks of timed exercises for other times, which the learner may go back to.
	Shelved []Mark `json:"shelved,omitempty"`
}

const mostShelved = 50

// Mark is how far one exercise has got.
type Mark struct {
	// Sum is that of the exercise's numbers. With a new stage, puzzle or time it differs,
	// and the exercise starts afresh.
	Sum   uint32 `json:"sum"`
	Hints int    `json:"hints,omitempty"`
	Done  bool   `json:"done,omitempty"`
	// Value is the index of the exercise's value that the learner gave.
	Value int `json:"value,omitempty"`
}

func (p *Progress) mark(e modules.Exercise) Mark {
	sum := crc32.ChecksumIEEE([]byte(e.Method + e.Values[0]))
	if mark := p.Marks[e.Name]; mark.Sum == sum {
		return mark
	}
	if i := slices.IndexFunc(p.Shelved, func(m Mark) bool { return m.Sum == sum }); i >= 0 {
		return p.Shelved[i]
	}
	return Mark{Sum: sum}
}

func (p *Progress) setMark(e modules.Exercise, mark Mark) {
	if p.Marks == nil {
		p.Marks = map[string]Mark{}
	}
	p.Shelved = slices.DeleteFunc(p.Shelved, func(m Mark) bool { return m.Sum == mark.Sum })
	if old, had := p.Marks[e.Name]; had && e.Timed && old.Sum != mark.Sum {
		p.Shelved = append(p.Shelved[max(len(p.Shelved)+1-mostShelved, 0):], old)
	}
	p.Marks[e.Name] = mark
}

// value is the one that the learner gave, or else the first of the reading that they took at an earlier fork.
func (p *Progress) value(lesson modules.Lesson, e modules.Exercise) int {
	if mark := p.mark(e); mark.Done || e.Forks == 0 {
		return mark.Value
	}
	first := lesson.Exercises[slices.IndexFunc(lesson.Exercises, func(other modules.Exercise) bool { return other.Forks > 0 })]
	return p.mark(first).Value % e.Forks
}

func (p *Progress) step(lesson modules.Lesson, e modules.Exercise) Step {
	mark, value := p.mark(e), e.Values[0]
	if e.Forks > 0 {
		value = e.Values[p.value(lesson, e)]
	}
	step := Step{Name: e.Name, Sum: mark.Sum, Done: mark.Done, Timed: e.Timed, Figure: e.Figure}
	step.Hints = []string{e.Section, e.Method, value}[:mark.Hints]
	if mark.Done {
		step.Value = value
	}
	return step
}

// Sheet is as much of the lesson as the learner has uncovered.
func (p *Progress) Sheet(t Teacher) (Sheet, error) {
	lesson, err := t.Lesson(p.At)
	sheet := Sheet{At: p.At, Times: lesson.Times, OffTime: lesson.OffTime, Move: p.move(lesson), Redo: lesson.OffTime && p.next(lesson) < 0}
	for _, e := range lesson.Exercises {
		sheet.Steps = append(sheet.Steps, p.step(lesson, e))
	}
	for _, name := range lesson.Later {
		sheet.Steps = append(sheet.Steps, Step{Name: name, Later: true})
	}
	return sheet, err
}

// next is the index of the first exercise that is not done, or -1.
func (p *Progress) next(lesson modules.Lesson) int {
	return slices.IndexFunc(lesson.Exercises, func(e modules.Exercise) bool { return !p.mark(e).Done })
}

// move is empty while it would give an exercise away, as it does when the exercises are for another time.
func (p *Progress) move(lesson modules.Lesson) string {
	if p.next(lesson) >= 0 || lesson.OffTime {
		return ""
	}
	move := lesson.Move
	for _, e := range lesson.Exercises {
		if e.Forks > 0 {
			move = strings.Replace(move, e.Values[0], e.Values[p.value(lesson, e)], 1)
		}
	}
	return move
}

func find(t Teacher, lesson modules.Lesson, name string) (modules.Exercise, error) {
	var names []string
	for _, e := range lesson.Exercises {
		if e.Name == name {
			return e, nil
		}
		names = append(names, e.Name)
	}
	switch {
	case names == nil:
		return modules.Exercise{}, chat.Refuse("%s has nothing to work out yet. Type %s", t.Tag(), t.Command(lesson.Move))
	case slices.Contains(lesson.Later, name):
		return modules.Exercise{}, chat.Refuse("that step comes later: first type %s", t.Command(lesson.Move))
	}
	return modules.Exercise{}, chat.Refuse("the steps of %s are %s", t.Tag(), strings.Join(append(names, lesson.Later...), ", "))
}

// Check judges a step's value, which may end in "at" and a time.
func (p *Progress) Check(t Teacher, name, value string) (*Verdict, error) {
	lesson, err := t.Lesson(p.At)
	if err != nil {
		return nil, err
	}
	exercise, err := find(t, lesson, name)
	if err != nil {
		return nil, err
	}
	at := p.At
	if before, typed, timed := strings.Cut(" "+value, " at "); timed && slices.ContainsFunc(lesson.Exercises, isTimed) {
		lesson, err = t.Lesson(typed)
		if err != nil {
			return nil, err
		}
		exercise, err = find(t, lesson, name)
		if err != nil {
			return nil, err
		}
		value, at = before, lesson.At
	}
	switch {
	case bare(value) == "":
		return nil, chat.Refuse("add the value, as in %s %s VALUE", t.Command("check"), name)
	case exercise.Timed && at == "":
		return nil, chat.Refuse("that step depends on a time, as in %s %s VALUE at %s", t.Command("check"), name, lesson.At)
	}
	p.At = at
	checked, matched := judge(t, lesson, exercise, value)
	if mark := p.mark(exercise); checked.Right {
		mark.Done, mark.Value = true, matched
		p.setMark(exercise, mark)
	}
	if exercise.Timed && lesson.OffTime {
		checked.OtherTime = lesson.Times
	}
	return checked, nil
}

func isTimed(e modules.Exercise) bool { return e.Timed }

// Hint uncovers more of a step or, with no name, of the first that is not done. The last
// hint gives the value, and so finishes the step. It returns no Step if all are done.
func (p *Progress) Hint(t Teacher, name string) (Step, error) {
	lesson, err := t.Lesson(p.At)
	if err != nil {
		return Step{}, err
	}
	if name == "" {
		next := p.next(lesson)
		if next < 0 {
			return Step{}, nil
		}
		name = lesson.Exercises[next].Name
	}
	exercise, err := find(t, lesson, name)
	if err != nil {
		return Step{}, err
	}
	if exercise.Timed {
		p.At = lesson.At
	}
	mark := p.mark(exercise)
	mark.Value = p.value(lesson, exercise)
	mark.Hints = min(mark.Hints+1, HintsPerStep)
	mark.Done = mark.Done || mark.Hints == HintsPerStep
	p.setMark(exercise, mark)
	return p.step(lesson, exercise), nil
}
