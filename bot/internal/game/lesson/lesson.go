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
	Tag() string
	Command(text string) string
}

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

func (p *Progress) step(e modules.Exercise) Step {
	mark := p.mark(e)
	step := Step{Name: e.Name, Done: mark.Done, Timed: e.Timed, Figure: e.Figure}
	step.Hints = []string{e.Section, e.Method, e.Values[0]}[:mark.Hints]
	if mark.Done {
		step.Value = e.Values[0]
	}
	return step
}

// Sheet is as much of the lesson as the learner has uncovered.
func (p *Progress) Sheet(t Teacher) (Sheet, error) {
	lesson, err := t.Lesson(p.At)
	sheet := Sheet{At: p.At, Times: lesson.Times, OffTime: lesson.OffTime, Move: p.move(lesson)}
	for _, e := range lesson.Exercises {
		sheet.Steps = append(sheet.Steps, p.step(e))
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

// move is empty while it would give an exercise away.
func (p *Progress) move(lesson modules.Lesson) string {
	if p.next(lesson) >= 0 {
		return ""
	}
	return lesson.Move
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
	value = bare(value)
	switch {
	case value == "":
		return nil, chat.Refuse("add the value, as in %s %s VALUE", t.Command("check"), name)
	case exercise.Timed && at == "":
		return nil, chat.Refuse("that step depends on a time, as in %s %s VALUE at %s", t.Command("check"), name, lesson.At)
	}
	p.At = at
	checked := p.judge(exercise, value)
	if exercise.Timed && lesson.OffTime {
		checked.OtherTime = lesson.Times
	}
	return checked, nil
}

func isTimed(e modules.Exercise) bool { return e.Timed }

func (p *Progress) judge(e modules.Exercise, value string) *Verdict {
	checked := &Verdict{}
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
// hint gives the value, and so finishes the step. The move is that of the Sheet.
func (p *Progress) Hint(t Teacher, name string) (_ Step, move string, _ error) {
	lesson, err := t.Lesson(p.At)
	if err != nil {
		return Step{}, "", err
	}
	if name == "" {
		next := p.next(lesson)
		if next < 0 {
			return Step{}, lesson.Move, nil
		}
		name = lesson.Exercises[next].Name
	}
	exercise, err := find(t, lesson, name)
	if err != nil {
		return Step{}, "", err
	}
	if exercise.Timed {
		p.At = lesson.At
	}
	mark := p.mark(exercise)
	mark.Hints = min(mark.Hints+1, HintsPerStep)
	mark.Done = mark.Done || mark.Hints == HintsPerStep
	p.setMark(exercise, mark)
	return p.step(exercise), p.move(lesson), nil
}
