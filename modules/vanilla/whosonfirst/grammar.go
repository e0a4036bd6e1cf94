package whosonfirst

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

var numbers = grammar.Digits("button")

// labelsBySpelling has no two labels under one spelling: YOU'RE, YOU ARE and
// YOUR still differ without their punctuation.
var labelsBySpelling = func() map[string]string {
	bySpelling := map[string]string{}
	for _, label := range labels {
		bySpelling[spelling(strings.ToLower(label))] = label
	}
	return bySpelling
}()

func spelling(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(` '-.!"“”[]`, r) {
			return -1
		}
		return r
	}, text)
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
		// WHAT and WHAT? are never on show together, so the mark may be left off.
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
