package modules

// Lesson leads from what a player sees to the next move.
type Lesson struct {
	// Exercises follow the manual's order. There are none while nothing can be worked out.
	Exercises []Exercise
	// Move is what to type once they are done, without "!1". With no exercises it is the
	// move that brings some, such as a boss's "next".
	Move string
	// Later names the exercises that the Move will bring.
	Later []string
	// At is the time that the Timed exercises are for.
	At string
	// Times says which times the Move can be made at, as in "a t that ends in x". OffTime
	// says that At is not one of them, so that the Move is for another.
	Times   string
	OffTime bool
}

// Exercise is one value that the manual has a player work out. Its texts are for chat,
// in at most 400 characters each.
type Exercise struct {
	// Name is one word in lower case, as in "!1 check k 715".
	Name string
	// Section says where the manual has it, and what it is.
	Section string
	// Method says how to work it out, with this puzzle's numbers, and stops short of the value.
	Method string
	// Values are all that are right. A hint gives the first. The game compares them
	// without spaces, commas and letter case.
	Values []string
	// Forks is how many readings of the manual lead to different values, or 0 for one. Values[i] then
	// belongs to reading i%Forks, and a learner stays with the reading that they took.
	Forks int
	// Timed says that the value depends on Lesson.At.
	Timed bool
	// Slip names the usual mistake that gives exactly a wrong value, or returns "". It
	// gets the value in lower case, without spaces and commas. It may be nil.
	Slip func(value string) string
	// Figure draws the table or grid that the method needs, as an SVG element. It may be nil.
	Figure func() string
}
