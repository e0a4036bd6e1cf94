package modules

import "defusebot/modules/internal/offensive"

// Offensive reports whether a string that the bot deals must stay out of chat.
// A denied word anywhere in it counts, so SKILL fails. A plain number never does.
func Offensive(dealt string) bool { return offensive.Dealt(dealt) }

// OffensiveNote is Offensive for a viewer's own text. It checks whole words, so
// that real working passes, and detects spacing, stretching, leetspeak and accents.
func OffensiveNote(note string) bool { return offensive.Note(note) }

// OffensiveSpelling is Offensive for letters that a viewer chose, and may have
// disguised on purpose. A "?" counts as any letter.
func OffensiveSpelling(letters string) bool { return offensive.Spelling(letters) }
