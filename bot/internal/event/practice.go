package event

// Events of practice.
type (
	// StepsListed has no steps while there is nothing to work out. Move then leads on.
	StepsListed struct {
		Answer
		Sheet
	}
	// Checked judges a value. A wrong one has a Slip, or else how many of its first
	// characters are right.
	Checked struct {
		Header
		Step   string
		Right  bool
		Slip   string
		Agrees int
		// OtherTime is the Sheet's Times, for a step that is worked out for none of them.
		OtherTime string
	}
	// Hinted has the last of a step's hints so far, if a step was left, and the Sheet's Move.
	Hinted struct {
		Header
		Step Step
		Move string
	}
)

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
