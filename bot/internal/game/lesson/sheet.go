package lesson

import "defusebot/bot/internal/chat"

// Sheet is as much of a lesson as the learner has uncovered.
type Sheet struct {
	Steps []Step
	// At is the time that the Timed steps are for.
	At string
	// Times and OffTime are those of the modules.Lesson.
	Times   string
	OffTime bool
	// Move is what to type, once every step that is not Later is done.
	Move string
}

// HintsPerStep are the manual's section, the method and the value.
const HintsPerStep = 3

// Step is one exercise of a Sheet. It has its Value once it is Done.
type Step struct {
	Name, Value string
	Done, Timed bool
	// Later marks one that the Sheet's Move will bring. It has only a Name.
	Later bool
	Hints []string
	// Figure is that of the modules.Exercise.
	Figure func() string
}

// Verdict judges a value. A wrong value has a Slip, or else how many of its first characters are right.
type Verdict struct {
	Right  bool
	Slip   string
	Agrees int
	// OtherTime is the Sheet's Times, for a step that is worked out for none of them.
	OtherTime string
}

func (v Verdict) String() string {
	switch {
	case v.Right:
		return "right"
	case v.Slip != "":
		return "wrong | " + v.Slip
	case v.Agrees == 0:
		return "wrong | it differs from the first character"
	}
	return "wrong | it agrees for " + chat.Count(v.Agrees, "character")
}
