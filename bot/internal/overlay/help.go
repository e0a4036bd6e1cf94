package overlay

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"defusebot/commands"
	"defusebot/modules"
)

func (s *site) helpPage(w http.ResponseWriter, r *http.Request) {
	type group struct {
		Title    string
		Commands []*commands.Spec
	}
	var groups []group
	for _, spec := range s.Commands {
		i := slices.IndexFunc(groups, func(g group) bool { return g.Title == spec.Group })
		if i < 0 {
			i, groups = len(groups), append(groups, group{Title: spec.Group})
		}
		groups[i].Commands = append(groups[i].Commands, spec)
	}
	render(s, w, r, http.StatusOK, "help.html", "Commands", struct {
		Groups []group
		Kinds  []*modules.Kind
	}{groups, s.Kinds})
}

// lineBreak matches the end of a sentence, a bar, or the end of a clause that a command follows.
var lineBreak = regexp.MustCompile(`(\.) | \| |([;,]) ((?:then |and )?!)`)

// HelpLines splits a kind's help, which is one line in chat, so that each move has its own.
func HelpLines(help string) []string {
	return strings.Split(lineBreak.ReplaceAllString(help, "$1$2\n$3"), "\n")
}

// Span is a run of prose, or a command.
type Span struct {
	Text      string
	IsCommand bool
}

var (
	commandStart = regexp.MustCompile(`^\(?![a-z\d]`)
	// A command ends before a bracket, a joining word, or the verb that says what it does.
	proseStart = regexp.MustCompile(`^(\(.*|!.*|[a-z]+[^s\W]s|presses|passes|is|or|and|to|if|only|after|once|when|while|with|as|in|on|also|then|for)\W*$`)
	// These look like prose, and are part of a move.
	moveWords = regexp.MustCompile(`^(yes|for \d|then press )`)
)

// HelpSpans finds the commands in a line of help, which is plain text.
func HelpSpans(line string) (spans []Span) {
	words := strings.Split(line, " ")
	for len(words) > 0 {
		n := commandLength(words)
		if n == 0 {
			spans, words = append(spans, Span{Text: words[0] + " "}), words[1:]
			continue
		}
		text := strings.Join(words[:n], " ")
		command := strings.TrimRight(strings.TrimPrefix(text, "("), ".,;:)")
		before, after, _ := strings.Cut(text, command)
		spans, words = append(spans, Span{Text: before}, Span{command, true}, Span{Text: after + " "}), words[n:]
	}
	return spans
}

// commandLength counts the words of the command that words start with, if any.
func commandLength(words []string) int {
	if !commandStart.MatchString(words[0]) {
		return 0
	}
	for n := 1; n < len(words); n++ {
		isVerb := n == 1 && strings.HasSuffix(words[0], "!1")
		isProse := proseStart.MatchString(words[n]) && !moveWords.MatchString(strings.Join(words[n:], " "))
		if strings.TrimRight(words[n-1], ".,:)") != words[n-1] || isProse && !isVerb {
			return n
		}
	}
	return len(words)
}
