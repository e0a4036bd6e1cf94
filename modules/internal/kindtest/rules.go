package kindtest

import (
	"slices"
	"strings"
	"unicode/utf8"

	"defusebot/modules"
)

// Rules are those of the present display, checked against the contract.
func (tb *Table[M]) Rules() []modules.Rules {
	tb.T.Helper()
	rules := tb.View().Face.Rules(&tb.Bomb)
	for _, r := range rules {
		tb.CheckRules(r)
	}
	return rules
}

// CheckRules checks that rules fit chat's messages and that their figure is well-formed.
func (tb *Table[M]) CheckRules(r modules.Rules) {
	tb.T.Helper()
	if len(r.Paragraphs) == 0 {
		tb.T.Fatalf("the rules %q at %q are empty", r.Step+r.Title, tb.Display())
	}
	for _, message := range r.Messages() {
		if utf8.RuneCountInString(message) > modules.MessageRoom || strings.ContainsAny(message, "\r\n") {
			tb.T.Fatalf("%q does not fit one message", message)
		}
	}
	if r.Figure != nil {
		tb.IsSVG(r.Figure())
	}
}

// RulesText is what chat reads after "!1 rules", and checks that it takes at most so many messages.
func (tb *Table[M]) RulesText(most int) string {
	tb.T.Helper()
	messages := tb.Rules()[0].Messages()
	if len(messages) > most {
		tb.T.Fatalf("the rules take %d messages: %q", len(messages), messages)
	}
	return strings.Join(messages, " | ")
}

const partyStages = 3

// Party deals one module as a party does. The variant is empty, or one of Kind.Variants.
func Party[M modules.Module](t Tester, kind *modules.Kind, seed uint64, variant string) *Table[M] {
	return practice[M](t, kind, seed, variant, partyStages)
}

// Host runs a party to the solve, and passes each question to ask. If ask reports a miss, the bomb
// gets a strike after the bot's moves for that question, as in the game.
func (tb *Table[M]) Host(ask func(modules.Question) (missed bool)) {
	tb.T.Helper()
	for asked, turns := 0, 0; !tb.Bomb.Solved; turns++ {
		before := tb.Stored()
		quiz := tb.Module.Quiz(&tb.Bomb)
		if tb.Stored() != before || turns > mostLessons {
			tb.T.Fatalf("the quiz at %q changes the module, or never ends", tb.Display())
		}
		missed := false
		if asked < len(quiz.Questions) {
			tb.checkQuestion(quiz.Questions[asked])
			missed = ask(quiz.Questions[asked])
			asked++
		}
		if asked >= len(quiz.Questions) {
			asked = 0
			for _, move := range quiz.Moves {
				tb.Move(move)
			}
		}
		if tb.Mistakes != nil {
			tb.T.Fatalf("the bot's moves %q strike: %+v", quiz.Moves, tb.Mistakes)
		}
		if missed {
			tb.Bomb.Strikes++
		}
	}
}

func (tb *Table[M]) checkQuestion(q modules.Question) {
	tb.T.Helper()
	tb.CheckRules(q.Rules)
	for _, spelling := range append([]string{q.Answer}, q.Choices...) {
		if read, possible := q.Read(strings.ToLower(spelling)); !possible || read != spelling {
			tb.T.Fatalf("%q is read as %q, %v", spelling, read, possible)
		}
	}
	if !q.Right(q.Answer) || q.Choices != nil && !slices.Contains(q.Choices, q.Answer) {
		tb.T.Fatalf("the answer %q is not right, or is none of %q", q.Answer, q.Choices)
	}
	if _, possible := q.Read(strings.ToLower(q.Form)); possible || q.Form == "" {
		tb.T.Fatalf("the form %q is empty, or is an answer itself", q.Form)
	}
	if length := utf8.RuneCountInString(q.Reason); length == 0 || length > 200 {
		tb.T.Fatalf("the reason %q is not 1 to 200 characters long", q.Reason)
	}
}
