package caesarcipher

import (
	"fmt"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

func (m *module) Lesson(b *modules.Bomb, _ string) (modules.Lesson, error) {
	by, slips := offset(b.Edgework), offsetSlips(b.Edgework)
	signed := lesson.Then(slips, func(value string) string { return "+" + value })
	first := lesson.Exercise("offset",
		"The offset table: how far each letter moves. It can be 0 or -1.",
		"Add up the rows that apply to this bomb: "+reasons(b.Edgework)+".",
		lesson.Values(strconv.Itoa(by), fmt.Sprintf("%+d", by)), append(slips, signed...)...)
	last := answer(m.Screen, b.Edgework)
	return lesson.Of("press "+strings.ToLower(last.Values[0]), first, last)
}

func offsetSlips(e modules.Edgework) []lesson.Slip {
	if zeroed(e) {
		return []lesson.Slip{lesson.Usual("the lit NSA with a Parallel port overlooked", strconv.Itoa(sum(e)))}
	}
	var slips []lesson.Slip
	for _, t := range terms(e) {
		slips = append(slips, lesson.Usual(t.name+" left out", strconv.Itoa(sum(e)-t.value)))
	}
	if e.SerialVowel() {
		slips = append(slips, lesson.Usual("the vowel added, not subtracted", strconv.Itoa(sum(e)+2)))
	}
	return append(slips, lesson.Holders(e, func(e modules.Edgework) string { return strconv.Itoa(sum(e)) }))
}

// answer also names the slip of a strike.
func answer(screen string, e modules.Edgework) modules.Exercise {
	by := offset(e)
	slips := append([]lesson.Slip{lesson.Usual("the letters moved in the wrong direction", shift(screen, -by))},
		lesson.Then(offsetSlips(e), func(value string) string { return shift(screen, grammar.Value(value)) })...)
	for _, near := range []int{by - 1, by + 1} {
		slips = append(slips, lesson.Usual(fmt.Sprintf("right for an offset of %+d", near), shift(screen, near)))
	}
	last := lesson.Last("press",
		"The five letters to press: those on the screen, each moved by the offset.",
		fmt.Sprintf("Move each of %s %s %s in the alphabet. After Z comes A again.", wording.Grouped(screen, 1, " "),
			wording.Either(by < 0, "back", "forward"), wording.Count(max(by, -by), "place", "places")),
		lesson.Values(shift(screen, by)), slips...)
	last.Figure = alphabetFigure
	return last
}

func alphabetFigure() string {
	const perRow = 5
	d := svg.New(svg.Casing)
	for i, letter := range alphabet {
		x, y := float64(44+78*(i%perRow)), float64(40+64*(i/perRow))
		art.Screen(d, x-36, y-28, 72, 56)
		d.Text(x-16, y, string(letter), svg.Font{Size: 34, Fill: svg.Amber, Mono: true})
		d.Text(x+15, y, grammar.Number(i), svg.Font{Size: 20, Fill: art.Muted, Mono: true})
	}
	return d.String()
}
