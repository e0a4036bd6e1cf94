package modules

import "time"

// Quiz is one stage of a module, as questions for a whole chat.
type Quiz struct {
	// Questions are asked in order. There are none where the bot only has moves to make.
	Questions []Question
	// Moves are what the bot types after the last question, each without "!1". They are right, and
	// lead to the next Quiz or to the solve. A boss's "next" is such a move.
	Moves []string
}

// Question is one thing that everyone in a party answers.
type Question struct {
	// Step is the name of a hard kind's or a boss's Exercise, and Time the 2 to 6 minutes that it
	// gets. Both are zero for a stage of another kind.
	Step string
	Time time.Duration
	// Rules hold the method, the edgework and the earlier values that the question needs. The game
	// puts the display before them and the Form after them.
	Rules Rules
	// Form says what to type, as in "cut NUMBER". It is never a possible answer itself.
	Form string
	// Verbs are the words that an answer may start with when it is typed without "!1". None of them
	// is a word with which ordinary chat would pass Read.
	Verbs []string
	// Read turns a typed answer, in the form in which Plan gets a move, into one spelling. It
	// reports whether that is a possible answer, by what players can see and never by whether it is
	// right. It runs for each answer of a large chat, so it must be cheap.
	Read func(typed string) (answer string, possible bool)
	// Right judges a result of Read.
	Right func(answer string) bool
	// Answer is a right result of Read, as chat is told it: "cut 3".
	Answer string
	// Reason says why the Answer is right, in at most 200 characters.
	Reason string
	// Choices are all results of Read, where the module has up to 8 fixed ones.
	Choices []string
}
