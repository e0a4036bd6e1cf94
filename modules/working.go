package modules

// Working is a worked solution: how a puzzle's answer follows from what a player sees.
type Working struct {
	// Answer is what "defusebot explain --answers" prints.
	Answer string `json:"answer"`
	// Summary has the key values and the answer for chat, in at most 400 characters.
	Summary string `json:"summary"`
	// Steps follow the manual's order and terms.
	Steps []Step `json:"steps"`
}

// Step is one line of a Working.
type Step struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

// Mistake is what caused a strike.
type Mistake struct {
	// Entered and Expected are short, and are shown side by side.
	Entered  string `json:"entered"`
	Expected string `json:"expected"`
	// Steps are the working at the time of the strike, for a module whose answer changes.
	Steps []Step `json:"steps,omitempty"`
}
