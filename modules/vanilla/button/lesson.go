package button

import (
	"slices"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/rulelist"
)

func (m *module) Lesson(b *modules.Bomb, _ string) (modules.Lesson, error) {
	tried := action(m.Colour, m.Label, b.Edgework)
	rule := lesson.Exercise("rule",
		"The list of seven rules: the number of the first that applies.",
		"Button and bomb: "+facts(m.Colour, m.Label, b.Edgework)+". Try the rules in order, and stop at the first that is true.",
		lesson.Values(tried.Number()), m.slips(b.Edgework, rulelist.Tried[string].Number)...)
	choice := m.choice(b.Edgework)
	switch {
	case !m.Held:
		return lesson.Of(tried.Answer(), rule, choice)
	case tried.Answer() == tap:
		choice.Method += " Holding it was wrong, so any release will strike. After that, start again."
		return lesson.Of(releaseFor(m.Strip), rule, choice)
	}
	return lesson.Of(releaseFor(m.Strip), rule, m.digit())
}

// spellings are the usual moves for a tap and for a hold. A hint gives the first.
var spellings = map[string][]string{
	tap:  {tap, "tap it", "tap the button", "click", "press and release", "press and immediately release"},
	hold: {hold, "hold it", "hold the button", "press and hold"},
}

// choice is the answer while the button is up.
func (m *module) choice(e modules.Edgework) modules.Exercise {
	tried := action(m.Colour, m.Label, e)
	return lesson.Exercise(lesson.Answer,
		"The end of that rule: tap or hold.",
		tried.Quote()+" To press and let go at once is a tap.",
		spellings[tried.Answer()], m.slips(e, rulelist.Tried[string].Answer)...)
}

// digit is the answer while the button is held.
func (m *module) digit() modules.Exercise {
	digit := strconv.Itoa(releaseDigit(m.Strip))
	last := lesson.Last("release",
		"The rules for a held button: the digit to let go on.",
		"The strip is "+m.Strip+". Look that colour up; the button's own no longer matters.",
		lesson.Values(digit),
		lesson.Usual("the button's colour used instead of the strip's", strconv.Itoa(releaseDigit(m.Colour))))
	last.Values = append(last.Values, "release on "+digit, "release on a "+digit, "release at "+digit)
	return last
}

func (m *module) slips(e modules.Edgework, value func(rulelist.Tried[string]) string) []lesson.Slip {
	solve := func(e modules.Edgework) string { return value(action(m.Colour, m.Label, e)) }
	allLit := e
	allLit.Lit = slices.Concat(e.Lit, e.Unlit)
	return []lesson.Slip{lesson.Holders(e, solve), lesson.Usual("an unlit indicator taken as lit", solve(allLit))}
}
