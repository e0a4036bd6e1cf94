package whosonfirst

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

var numbers = grammar.Digits("button")

// labelsBySpelling has no collisions: YOU'RE, YOU ARE and YOUR still differ without
// punctuation.
var labelsBySpelling = func() map[string]string {
	bySpelling := map[string]string{}
	for _, label := range labels {
		bySpelling[spelling(strings.ToLower(label))] = label
	}
	return bySpelling
}()

func spelling(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(` '-.!"“”[]`, r) }), "")
}

// readButton finds the button that a move names by its label or its number.
func readButton(move string, buttons []string) (int, error) {
	rest, _ := grammar.After(move, "press", "push", "submit")
	// The whole move goes first, because PRESS is a label too.
	label, known := labelsBySpelling[spelling(move)]
	if !known {
		label, known = labelsBySpelling[spelling(rest)]
	}
	if known {
		// WHAT and WHAT? never appear together, so the question mark is optional.
		button := max(slices.Index(buttons, label), slices.Index(buttons, label+"?"))
		if button < 0 {
			return 0, modules.Refusal("no button has that label now")
		}
		return button, nil
	}
	if typed := numbers.Read(rest); len(typed) == 1 {
		if button := grammar.Index(typed[0]); button >= 0 && button < buttonCount {
			return button, nil
		}
	}
	return 0, modules.Typo{Problem: "it takes one button's label, or its number from 1 to 6"}
}
