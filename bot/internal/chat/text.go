package chat

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"defusebot/commands"
)

// Text is what the bot wants to say, in clauses. The one sink of all replies leaves out the advice
// about commands that are switched off.
type Text []Clause

// Clause is some words. If they are advice, Command is the command that they recommend.
type Clause struct {
	Words   string
	Command commands.Name
	// Otherwise takes the place of Words while the command is off.
	Otherwise string
}

// Say starts a Text, as fmt.Sprintf would a string.
func Say(format string, values ...any) Text { return Text{}.Add(format, values...) }

// Add appends words.
func (t Text) Add(format string, values ...any) Text { return t.Advise("", format, values...) }

// Advise appends words that recommend a command.
func (t Text) Advise(command commands.Name, format string, values ...any) Text {
	return t.AdviseOr("", command, format, values...)
}

// AdviseOr is Advise with other words for while the command is off.
func (t Text) AdviseOr(otherwise string, command commands.Name, format string, values ...any) Text {
	return append(slices.Clip(t), Clause{fmt.Sprintf(format, values...), command, otherwise})
}

// Words are those of the clauses that remain, given the commands that are switched off.
func (t Text) Words(disabled []commands.Name) (words []string) {
	for _, clause := range t {
		if clause.Command == "" || commands.Enabled(clause.Command, disabled) {
			words = append(words, clause.Words)
		} else if clause.Otherwise != "" {
			words = append(words, clause.Otherwise)
		}
	}
	return words
}

// Refusal is the error that tells a viewer why their command changed nothing. Any other error is
// posted as its text, so that must never quote a viewer.
type Refusal struct {
	Text Text
	// Priority is raised where the viewer could not tell from silence what became of the command.
	Priority Priority
	// Cause is the error that the text is about, if there is one.
	Cause error
}

// Refuse starts a Refusal, as fmt.Errorf would an error.
func Refuse(format string, values ...any) Refusal { return Refusal{Text: Say(format, values...)} }

// AsRefusal is any error as a Refusal.
func AsRefusal(err error) Refusal {
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return refusal
	}
	return Refusal{Text: Say("%v", err), Cause: err}
}

// Advise appends words that recommend a command.
func (r Refusal) Advise(command commands.Name, format string, values ...any) Refusal {
	r.Text = r.Text.Advise(command, format, values...)
	return r
}

// Because appends the refusal behind this one.
func (r Refusal) Because(err error) Refusal {
	r.Text = append(r.Text.Add(": "), AsRefusal(err).Text...)
	return r
}

// At sets the priority.
func (r Refusal) At(priority Priority) Refusal {
	r.Priority = priority
	return r
}

func (r Refusal) Error() string { return strings.Join(r.Text.Words(nil), "") }

func (r Refusal) Unwrap() error { return r.Cause }

// Minutes is MM:SS, rounded down.
func Minutes(d time.Duration) string {
	return fmt.Sprintf("%02d:%02d", int(d/time.Minute), int(d%time.Minute/time.Second))
}

// Wait is Minutes rounded up, so that whoever waits that long is not too early.
func Wait(d time.Duration) string { return Minutes(d + time.Second - 1) }
