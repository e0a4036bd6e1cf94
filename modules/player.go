package modules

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
