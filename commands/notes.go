package commands

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const noteCount = 4

// noteWord matches "notes1append" and "clearnotes1".
var noteWord = regexp.MustCompile(`^((?:clear)?notes)(\d{1,3})(\D*)$`)

// parseNote reads "!notes1 append x" as "!notes1append x", since the other reading would
// overwrite the note.
func parseNote(word, text string) (Command, bool) {
	if !strings.Contains(word, "notes") {
		return Command{}, false
	}
	parts := noteWord.FindStringSubmatch(word)
	if parts == nil {
		return Command{}, false
	}
	number, _ := moduleNumber(parts[2])
	spelling := parts[1] + "1" + parts[3]
	if action := noteAction.FindStringSubmatch(text); action != nil && spelling == string(Notes) {
		spelling, text = spelling+strings.ToLower(action[1]+action[2]), text[len(action[0]):]
	}
	spec := specs[spelling]
	if spec == nil {
		return Command{}, false
	}
	if strings.TrimFunc(text, func(r rune) bool { return r == ' ' || unicode.IsPunct(r) }) == "" && !morse.MatchString(text) {
		text = ""
	}
	command := bySpec(spec, number, strings.Fields(text))
	if number < 1 || number > noteCount {
		command.Problem = "the notes are !notes1 to !notes" + strconv.Itoa(noteCount)
	} else if spec.Name == NotesAppend && text == "" {
		command.Problem = "add the text, as in !notes1append k=3"
	}
	return command, true
}

var (
	noteAction = regexp.MustCompile(`(?i)^(?:(clear)[\pP ]*$|(append)(?:[` + marks + `]+ ?| |$))`)
	// morse is the one text of marks alone that is worth a note. Dots alone are a repeat mark.
	morse = regexp.MustCompile(`^[./| ]*-[-./| ]+$|^[./| ]+-$|^\.+ \.+ [./| ]+$`)
)
