package modules

import "time"

// View is what a player can see of a module, and no more.
type View struct {
	Face Face
	// Page tells apart displays that do not outdate each other.
	Page string
	// Until is the Bomb.Now at which the face next changes by itself; 0 is never.
	Until time.Duration
}

// Face is a snapshot that shares no memory with its module, because the overlay
// draws it on another goroutine. It holds nothing that a player cannot see.
type Face interface {
	// Text is the display in chat, without "#1 Name: ", in at most 380 characters.
	Text() string
	// Picture is an SVG element made with the svg package.
	Picture() string
}
