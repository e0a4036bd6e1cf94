package commands

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxLength = 500
	maxLabel  = 12
)

// Command is a chat line that is meant for this bot.
type Command struct {
	Name Name
	// Number is the module or note that it names, or 0.
	Number int
	// Desk says that it is for its author's desk, whose module is number 1.
	Desk bool
	// Label is the name of a queued move.
	Label string
	// Text is the move or the arguments, single-spaced and, unless it is a note's,
	// in lower case.
	Text string
	// Problem says what to type instead of a malformed command, without quoting it.
	Problem string
}

// Enabled reports whether the command is on, given those that are switched off.
func (c Command) Enabled(disabled []Name) bool {
	return Enabled(c.Name, disabled) && (!c.Desk || Enabled(My, disabled))
}

// Parse reads a chat line, or the first command of a chain. It returns false for ordinary
// chat and for the commands of other bots.
func Parse(line string) (Command, bool) {
	if chain := ParseChain(line); chain != nil {
		return chain[0], true
	}
	return Command{}, false
}

// ParseChain reads every command of a line, such as "!4 claim; cut 1; !5 tap" or
// "!claim 4 5". It returns nil where Parse returns false.
func ParseChain(line string) (chain []Command) {
	typed, isCommand := strings.CutPrefix(clean(line), "!")
	if !isCommand {
		return nil
	}
	for rest := typed; rest != ""; {
		var part []Command
		part, rest = parsePart(strings.TrimPrefix(rest, " "))
		if part == nil {
			if chain == nil {
				return nil
			}
			part, rest = []Command{{Name: Help, Problem: "the rest of that line is not one of this bot's commands"}}, ""
		}
		chain = append(chain, part...)
	}
	if chain != nil && utf8.RuneCountInString(typed) >= maxLength {
		chain[0].Problem = "a command holds at most " + strconv.Itoa(maxLength) + " characters"
		return chain[:1]
	}
	return chain
}

var nextCommand = regexp.MustCompile(`; ?! ?[\pL\d]`)

// parsePart reads up to the next "; !". A note or a queued move takes the whole line.
func parsePart(text string) (part []Command, rest string) {
	word, arguments := firstWord(text)
	if command, isNote := parseNote(word, arguments); isNote {
		return []Command{command}, ""
	}
	arguments = unpunctuated(strings.ToLower(arguments))
	if spec := specs[word]; spec != nil && (spec.Name == Enqueue || spec.Name == Queue && strings.Contains(arguments, "!")) && arguments != "" {
		return []Command{parseEnqueue(arguments)}, ""
	}
	if next := nextCommand.FindStringIndex(text); next != nil {
		_, rest, _ = strings.Cut(text[next[0]:], "!")
		word, arguments = firstWord(text[:next[0]])
		arguments = unpunctuated(strings.ToLower(arguments))
	}
	if number, ok := moduleNumber(word); ok {
		return parseModule(number, arguments), rest
	}
	if word == string(My) {
		return parseDesk(arguments), rest
	}
	return parseWord(word, arguments), rest
}

// parseDesk reads what follows "!my".
func parseDesk(text string) []Command {
	chain := parseModule(1, text)
	if name, found := map[string]Name{"": My, "stop": MyStop, "edgework": Edgework, "bomb": Status, "status": Status}[text]; found {
		chain = []Command{{Name: name, Number: 1}}
	}
	for i := range chain {
		chain[i].Desk, chain[i].Problem = true, strings.Replace(chain[i].Problem, "!1", "!my", 1)
	}
	return chain
}

// moduleNumber leaves "!8ball" and "!2024" to other bots.
func moduleNumber(word string) (int, bool) {
	if word == "" || len(word) > 3 || strings.Trim(word, "0123456789") != "" {
		return 0, false
	}
	number, err := strconv.Atoi(word)
	return number, err == nil
}

// longestSpelling is the most words that a row's name or alias has.
const longestSpelling = 3

// match finds the row whose spelling is the longest run of the first words. Its arguments
// are the spelling's own, if it stands for some, and then the other words.
func match(typed []string) (spec *Spec, arguments []string) {
	for length := min(len(typed), longestSpelling); length > 0; length-- {
		spelling := strings.Join(typed[:length], " ")
		spec = specs[spelling]
		if spec != nil {
			return spec, append(strings.Fields(spec.Shortcuts[spelling]), typed[length:]...)
		}
	}
	return nil, nil
}

// bySpec refuses extra words after a command that changes the game, because "!stop
// spamming" and "!1 solve 1234" do not mean what the bare command does.
func bySpec(spec *Spec, number int, arguments []string) Command {
	command := Command{Name: spec.Name, Number: number, Text: strings.Join(arguments, " ")}
	extra := spec.Arguments == "" && command.Text != "" && (!spec.Lenient && !spec.Asks || number != 0 && specs["1 "+arguments[0]] != nil)
	if missing := command.Text == "" && spec.Arguments != "" && spec.Arguments[0] != '['; extra || missing {
		command.Problem = "that command reads " + strings.Replace(spec.Usage(), "!1", "!"+strconv.Itoa(number), 1)
	}
	return command
}

// parseModule takes the table's commands off the front. The rest goes to the module
// whole, since some kinds use ";" themselves.
func parseModule(number int, text string) []Command {
	head, tail, chained := strings.Cut(cmp.Or(text, "view"), ";")
	word, rest := firstWord(head)
	if spec := specs["1 "+word]; spec == nil || spec.Name == Move {
		if strings.HasPrefix(text, word+", ") {
			text = word + text[len(word)+1:]
		}
		return []Command{{Name: Move, Number: number, Text: text}}
	}
	spec, arguments := match(append([]string{"1"}, words(head)...))
	if spec.Name == Check {
		// A value can hold ";" too.
		return []Command{bySpec(spec, number, words(text)[1:])}
	}
	if slices.Contains(cameraWords, word) {
		if len(arguments) == 1 && slices.Contains(directions, arguments[0]) {
			arguments = nil
		} else if _, isNumber := moduleNumber(rest); rest != "" && rest != "all" && !isNumber {
			_, move := firstWord(text)
			return parseModule(number, move)
		}
	}
	chain := []Command{bySpec(spec, number, arguments)}
	tail = strings.TrimLeft(tail, "; ")
	if chained && tail != "" {
		chain = append(chain, parseModule(number, tail)...)
	}
	return chain
}

var (
	// cameraWords move the camera in the Twitch Plays mod, and can go before any move.
	cameraWords = []string{"zoom", "superzoom", "show", "tilt"}
	directions  = strings.Fields("up down left right top bottom u d l r ul ur dl dr upleft upright downleft downright")
)

func parseWord(word, text string) []Command {
	typed := append([]string{word}, words(text)...)
	spec, arguments := match(typed)
	if numbered := parseNumbered(typed); numbered != nil && (spec == nil || spec.Name == Manuals || spec.Name == CancelMine) {
		return numbered
	}
	var command Command
	switch {
	case spec == nil:
		return nil
	case spec.Name == Status && word == "bomb" && len(arguments) > 0 && len(arguments) == len(typed)-1:
		command = Command{Name: Status, Problem: "try !bomb status; mods also have !bomb pause, resume, explode, add time 5m and remove strike"}
	case spec.Name == Enqueue:
		command = bySpec(Queue.Spec(), 0, nil)
	case spec.Name == Set:
		// A list's items are parted by commas.
		command = bySpec(spec, 0, strings.Fields(text)[1:])
	case spec.Name == Run:
		// Its overrides are parted by commas.
		command = bySpec(spec, 0, strings.Fields(text))
	case slices.Contains([]Name{Call, CallAll, CallNow, Unqueue}, spec.Name):
		command = parseQueued(spec, strings.Join(arguments, " "))
	default:
		command = bySpec(spec, 0, arguments)
	}
	return []Command{command}
}

// parseNumbered reads "!claim 4 5" as "!4 claim" and "!5 claim". It returns nil for any
// other command, and for one with no number that has another meaning.
func parseNumbered(typed []string) (chain []Command) {
	length := min(len(typed), 2)
	if numberedSpecs[strings.Join(typed[:length], " ")] == nil {
		length = 1
	}
	spec := numberedSpecs[strings.Join(typed[:length], " ")]
	if spec == nil {
		return nil
	}
	var numbers []int
	var arguments []string
	for i, word := range typed[length:] {
		// A login can be a number too.
		if number, ok := moduleNumber(strings.TrimLeft(word, "!#")); ok && (spec.Arguments == "" || i > 0) {
			numbers = append(numbers, number)
		} else {
			arguments = append(arguments, word)
		}
	}
	for _, number := range numbers {
		chain = append(chain, bySpec(spec, number, arguments))
	}
	// Other bots have a "!reset" and a "!solve".
	if chain == nil && specs[typed[0]] == nil && (spec.Level < Mod || spec.Arguments != "") {
		usage := strings.Join(strings.Fields("!"+typed[0]+" "+spec.Arguments+" 4"), " ")
		return []Command{{Name: spec.Name, Problem: "add a module's number, as in " + usage}}
	}
	return chain
}

func parseEnqueue(arguments string) Command {
	command := Command{Name: Enqueue}
	label, move, _ := strings.Cut(arguments, "!")
	word, text := firstWord(strings.TrimSpace(move))
	number, ok := moduleNumber(word)
	queued := parseModule(number, text)[0]
	command.Label, command.Number, command.Text = unpunctuated(label), number, queued.Text
	if !ok || queued.Name != Move {
		command.Problem = "the queue holds moves, as in !q !1 MOVE or !q NAME !1 MOVE"
	} else if !isLabel(command.Label) {
		command.Problem = "a queued move's name is up to " + strconv.Itoa(maxLabel) + " letters or digits"
	}
	return command
}

// parseQueued reads the "NAME" or "!1" that picks out queued moves. The "@NAME" of their
// author becomes the Text.
func parseQueued(spec *Spec, arguments string) Command {
	command := bySpec(spec, 0, nil)
	if number, ok := moduleNumber(strings.TrimLeft(arguments, "!# ")); isLabel(arguments) {
		command.Label = arguments
	} else if ok && number > 0 {
		command.Number = number
	} else if author, named := strings.CutPrefix(arguments, "@"); named && spec.Name == Unqueue && author != "" && !strings.Contains(author, " ") {
		command.Text = author
	} else {
		command.Problem = "that command reads " + spec.Usage()
	}
	return command
}

func isLabel(text string) bool {
	return len(text) <= maxLabel && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}
