package simonsays

import (
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

func (m *module) Lesson(b *modules.Bomb, _ string) (modules.Lesson, error) {
	flashes, vowel := m.showing(), b.Edgework.SerialVowel()
	pads := padsFor(flashes, vowel, b.Strikes)
	answer := strings.Join(pads, " ")
	last := lesson.Last("press",
		"The table for that: one pad for each flash.",
		fmt.Sprintf("With %s, %s says %s. Read off the pad for each flash: %s.",
			strikesText(b.Strikes), tableName(vowel), pairs(vowel, b.Strikes), strings.Join(flashes, ", ")),
		lesson.Values(answer, initials(pads)), slips(flashes, vowel, b.Strikes)...)
	// A move may leave out the pads that have been pressed.
	for _, typed := range [][]string{pads, pads[len(m.Pressed):]} {
		for _, verb := range verbs {
			last.Values = append(last.Values, verb+" "+strings.Join(typed, " "), verb+" "+initials(typed))
		}
	}
	last.Values = list.Unique(last.Values)
	return lesson.Of("press "+answer,
		lesson.Exercise("vowel",
			"The choice of a table: whether the serial has a vowel, yes or no.",
			"The serial is "+b.Edgework.Serial+". Look for A, E, I, O or U in it.",
			lesson.Values(wording.Either(vowel, "yes", "no"), wording.Either(vowel, "y", "n"))),
		last)
}

func tableName(vowel bool) string { return "the table for a serial with " + vowelText(vowel) }

// slips has each value in whole words and in initials.
func slips(flashes []string, vowel bool, strikes int) (usual []lesson.Slip) {
	add := func(clause string, pads []string) {
		usual = append(usual, lesson.Spelt(clause, strings.Join(pads, " "), initials(pads))...)
	}
	for earlier := range min(strikes, len(withVowel)-1) {
		add("the row for "+strikesText(earlier), padsFor(flashes, vowel, earlier))
	}
	add(tableName(!vowel), padsFor(flashes, !vowel, strikes))
	add("the flashes pressed as they are", flashes)
	return usual
}
