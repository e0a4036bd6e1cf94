package modules

import goaway "github.com/TwiN/go-away"

// Offensive reports whether a string that the bot deals, or a word that it
// would spell out for a viewer, must stay out of a streamer's chat.
func Offensive(dealt string) bool { return goaway.IsProfane(dealt) }

// OffensiveNote is Offensive for a viewer's own prose and figures.
func OffensiveNote(note string) bool { return goaway.IsProfane(note) }
