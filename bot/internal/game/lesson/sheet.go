package lesson

// Sheet is as much of a lesson as the learner has uncovered.
type Sheet struct {
	Steps []Step
	// At is the time that the Timed steps are for.
	At string
	// Times and OffTime are those of the modules.Lesson.
	Times   string
	OffTime bool
	// Redo says that every step is done, but for a time at which the move cannot be made.
	Redo bool
	// Move is what to type, once every step that is not Later is done.
	Move string
}

// HintsPerStep are the manual's section, the method and the value.
const HintsPerStep = 3

// Step is one exercise of a Sheet. It has its Value once it is Done.
type Step struct {
	Name, Value string
	// Sum changes with the stage, the puzzle and the time.
	Sum         uint32
	Done, Timed bool
	// Later marks one that the Sheet's Move will bring. It has only a Name.
	Later bool
	Hints []string
	// Figure is that of the modules.Exercise.
	Figure func() string
}
