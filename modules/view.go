package modules

import "time"

// View is what a player can see of a module, and no more.
type View struct {
	Face Face
	// Page identifies the display. In a backlog, a display replaces only an older one with the
	// same Page.
	Page string
	// Until is the Bomb.Now at which the face next changes by itself; 0 is never.
	Until time.Duration
	// Alert is a short clause on what is at stake, such as "a code is awaited: the next
	// solve strikes", while the module needs chat's attention. The overlay draws it large.
	Alert string
}

// Face is a module's visible state, as chat text and as a picture. It shares no memory with
// the module, because the overlay draws it on another goroutine. It contains nothing that a
// player cannot see.
type Face interface {
	// Text is the display in chat, without "#1 Name: ", in at most 380 characters.
	Text() string
	// Picture is an SVG element made with the svg package.
	Picture() string
	// Rules are what a player needs to act on this display, with the edgework that they use spelled
	// out. They leave out what the display rules out, and never apply a rule. The last paragraph is
	// the form of the move. A hard kind or a boss lists its steps in the first, and has one more
	// for each step.
	Rules(b *Bomb) []Rules
}

// Sight is the input of Kind.Player: what a viewer has read in chat about one module.
type Sight struct {
	// Displays are the module's messages since it was dealt, oldest first and
	// without the leading "#1 Name: ". There is at least one.
	Displays []string
	Edgework Edgework
	Strikes  int
	// Names are those of all modules on the bomb.
	Names []string
}

// Latest is the newest of the displays.
func (s Sight) Latest() string { return s.Displays[len(s.Displays)-1] }

// Advice is the result of Kind.Player: what to type next, without "!1".
type Advice struct {
	// Right is a move or a look that leads towards the solve. Empty means that
	// there is nothing to do until time passes or another module is solved.
	Right string
	// Wrong is a move that would strike, if there is one at this point.
	Wrong string
}

// Working is a worked solution: how a puzzle's answer follows from what a player sees.
type Working struct {
	// Answer is what "defusebot explain --answers" prints.
	Answer string `json:"answer"`
	// Summary has the key values and the answer for chat, in at most 400 characters.
	Summary string `json:"summary"`
	// Steps follow the manual's order and terms.
	Steps []Step `json:"steps"`
	// Moves is the answer as moves that can be typed, each without "!1".
	Moves []string `json:"moves,omitempty"`
	// Seen is what a player saw and the last display lacks, such as other pages.
	Seen []Step `json:"seen,omitempty"`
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
	// Cause is a clause that is posted with the strike. It must follow from what was
	// typed alone, as "a password has 8 digits" does.
	Cause string `json:"cause,omitempty"`
	// Slip is a clause that names the usual mistake which gives exactly what was entered,
	// such as "right for t=365". It is shown only with the working.
	Slip string `json:"slip,omitempty"`
}
