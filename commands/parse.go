package commands

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxLength   = 500
	maxLabel    = 12
	noteCount   = 4
	notesPrefix = "notes"
)

// Command is a chat line that is meant for this bot.
type Command struct {
	Name Name
	// Role is who may use it.
	Role Role
	// Number is the module or note that it names, or 0.
	Number int
	// Label is the name of a queued move.
	Label string
	// Text is the move or the arguments, single-spaced and, unless it is a note's,
	// in lower case.
	Text string
	// Problem says what to type instead of a malformed command, without quoting it.
	Problem string
}

// Parse reads a chat line. It returns false for ordinary chat and for the
// commands of other bots.
func Parse(line string) (Command, bool) {
	typed, isCommand := strings.CutPrefix(clean(line), "!")
	if !isCommand {
		return Command{}, false
	}
	word, rest := firstWord(strings.TrimPrefix(typed, " "))
	word = strings.ToLower(word)

	var command Command
	if number, ok := moduleNumber(word); ok {
		command = parseModule(number, strings.ToLower(rest))
	} else if suffix, ok := strings.CutPrefix(word, notesPrefix); ok {
		command = parseNotes(suffix, rest)
	} else {
		command = parseWord(word, strings.ToLower(rest))
	}
	if command.Name != "" && utf8.RuneCountInString(typed) >= maxLength {
		command.Problem = "a command holds at most " + strconv.Itoa(maxLength) + " characters"
	}
	return command, command.Name != ""
}

func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(text, " ")
	return word, rest
}

// moduleNumber leaves "!8ball" and "!2024" to other bots.
func moduleNumber(word string) (int, bool) {
	if word == "" || len(word) > 3 || strings.Trim(word, "0123456789") != "" {
		return 0, false
	}
	number, err := strconv.Atoi(word)
	return number, err == nil
}

// bySpec refuses extra words after a mod's command, because "!stop spamming"
// and "!1 solve 1234" do not mean what the bare command does.
func bySpec(spec *Spec, number int, arguments string) Command {
	command := Command{Name: spec.Name, Role: spec.Role, Number: number, Text: arguments}
	if spec.Role == Mod && (spec.Arguments == "") != (arguments == "") {
		command.Problem = "that command reads " + strings.Replace(spec.Usage(), "!1", "!"+strconv.Itoa(number), 1)
	}
	return command
}

func parseModule(number int, text string) Command {
	if text == "" {
		text = "view"
	}
	word, rest := firstWord(text)
	if spec, ok := specs["1 "+word]; ok && spec.Name != Move {
		return bySpec(spec, number, rest)
	}
	return Command{Name: Move, Role: Anyone, Number: number, Text: text}
}

// parseNotes reads "!notes1 append x" as "!notes1append x", since the other
// reading would overwrite the note.
func parseNotes(suffix, text string) Command {
	action := strings.TrimLeft(suffix, "0123456789")
	number, ok := moduleNumber(strings.TrimSuffix(suffix, action))
	if word, rest := firstWord(text); action == "" && (strings.EqualFold(word, "append") || strings.EqualFold(text, "clear")) {
		action, text = strings.ToLower(word), rest
	}
	spec, known := specs[string(Notes)+action]
	if !ok || !known {
		return Command{}
	}
	command := bySpec(spec, number, text)
	if number < 1 || number > noteCount {
		command.Problem = "the notes are !notes1 to !notes" + strconv.Itoa(noteCount)
	} else if spec.Name == NotesAppend && text == "" {
		command.Problem = "add the text, as in !notes1append k=3"
	}
	return command
}

func parseWord(word, arguments string) Command {
	spec, ok := specs[word]
	switch {
	case !ok:
		return Command{}
	case spec.Name == Status:
		return parseBomb(arguments)
	case spec.Name == Enqueue && arguments == "":
		return bySpec(specs[string(Queue)], 0, "")
	case spec.Name == Enqueue, spec.Name == Queue && strings.Contains(arguments, "!"):
		return parseEnqueue(arguments)
	case spec.Name == Call, spec.Name == Unqueue:
		return parseQueued(spec, arguments)
	}
	return bySpec(spec, 0, arguments)
}

// parseBomb finds the longest run of words that names a command.
func parseBomb(arguments string) Command {
	const longestName = 3
	words := strings.Fields("bomb " + arguments)
	for length := min(len(words), longestName); length >= min(len(words), 2); length-- {
		if spec, ok := specs[strings.Join(words[:length], " ")]; ok {
			return bySpec(spec, 0, strings.Join(words[length:], " "))
		}
	}
	return Command{Name: Status, Role: Anyone, Problem: "try !bomb status; mods also have !bomb pause, resume, explode, add time 5m and remove strike"}
}

func parseEnqueue(arguments string) Command {
	command := Command{Name: Enqueue, Role: Anyone}
	label, move, _ := strings.Cut(arguments, "!")
	word, text := firstWord(strings.TrimSpace(move))
	number, ok := moduleNumber(word)
	command.Label, command.Number, command.Text = strings.TrimSpace(label), number, text
	if !ok || parseModule(number, text).Name != Move {
		command.Problem = "the queue holds moves, as in !q !1 cut 3 or !q mine !1 cut 3"
	} else if !isLabel(command.Label) {
		command.Problem = "a queued move's name is up to " + strconv.Itoa(maxLabel) + " letters or digits"
	}
	return command
}

// parseQueued reads the "NAME" or "!1" that picks out queued moves.
func parseQueued(spec *Spec, arguments string) Command {
	command := bySpec(spec, 0, "")
	if word, named := strings.CutPrefix(arguments, "!"); !named && isLabel(arguments) {
		command.Label = arguments
	} else if number, ok := moduleNumber(strings.TrimSpace(word)); ok && number > 0 {
		command.Number = number
	} else {
		command.Problem = "that command reads " + spec.Usage()
	}
	return command
}

func isLabel(text string) bool {
	return len(text) <= maxLabel && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}
