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
}

// Face is a module's visible state, as chat text and as a picture. It shares no memory with
// the module, because the overlay draws it on another goroutine. It contains nothing that a
// player cannot see.
type Face interface {
	// Text is the display in chat, without "#1 Name: ", in at most 380 characters.
	Text() string
	// Picture is an SVG element made with the svg package.
	Picture() string
}
