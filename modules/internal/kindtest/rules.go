package kindtest

import (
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
