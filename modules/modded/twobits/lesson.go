package twobits

import (
	"fmt"
	"slices"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

func (m *module) Lesson(b *modules.Bomb, _ string) (modules.Lesson, error) {
	e := b.Edgework
	codes, slips := chain(firstCode(e), m.Results), codeSlips(e)
	padded := func(code string) string { return fmt.Sprintf("%02d", grammar.Value(code)) }
	exercises := []modules.Exercise{
		lesson.Exercise("letter",
			"The first code begins with the place in the alphabet of the serial's first letter.",
			"Skip any digits at the start of "+e.Serial+", and count from A = 1.",
			lesson.Values(strconv.Itoa(letterPlace(e))), lesson.Usual("counted from A = 0", strconv.Itoa(letterPlace(e)-1))),
		lesson.Exercise("code",
			"The first code, 00 to 99: from that number, the serial's last digit, the batteries and the ports.",
			fmt.Sprintf("Multiply the last digit, %d, by %s, and add %d. %s Keep the last two digits.", lastDigit(e), wording.Batteries(e), letterPlace(e),
				wording.Either(doubled(e), "Double that, for "+doubling+".", "Do not double: that takes "+doubling+".")),
			list.Unique(lesson.Values(padded(strconv.Itoa(codes[0])), strconv.Itoa(codes[0]))), slices.Concat(slips, lesson.Then(slips, padded))...),
	}
	for i, name := range []string{"first", "second", "third"} {
		query := lesson.Exercise(name, "The table of pairs: the two letters of the "+name+" query. Query them to get the next code.",
			lookUp(codes, i), lesson.Values(pairs[codes[i]]), pairSlips(m.Results, e, i)...)
		query.Figure = tableFigure
		exercises = append(exercises, query)
	}
	last := answer(m.Results, e)
	return lesson.Of("submit "+last.Values[0], append(exercises, last)...)
}

// answer also names the slip of a strike.
func answer(results []int, e modules.Edgework) modules.Exercise {
	codes := chain(firstCode(e), results)
	last := lesson.Last("submit", "The table of pairs: the two letters to submit, from the third result.",
		lookUp(codes, queries), lesson.Values(pairs[codes[queries]]),
		append([]lesson.Slip{
			lesson.Usual("one query too few", pairs[codes[queries-1]]),
			lesson.Usual("one query too many", pairs[results[codes[queries]]]),
		}, pairSlips(results, e, queries)...)...)
	last.Figure = tableFigure
	return last
}

func lookUp(codes []int, link int) string {
	source := "The first code is"
	if link > 0 {
		source = "Querying " + capitals(codes[link-1]) + " shows"
	}
	return fmt.Sprintf("%s %02d. Count along the table's row for %s.", source, codes[link], tableRow(codes[link]/10))
}

func codeSlips(e modules.Edgework) []lesson.Slip {
	other := lesson.Usual("doubled without cause", strconv.Itoa(2*sum(e)%len(pairs)))
	if doubled(e) {
		other = lesson.Usual("the doubling left out", strconv.Itoa(sum(e)%len(pairs)))
	}
	return []lesson.Slip{other, lesson.Holders(e, func(e modules.Edgework) string { return strconv.Itoa(firstCode(e)) })}
}

// pairSlips are for one link of the chain.
func pairSlips(results []int, e modules.Edgework, link int) []lesson.Slip {
	code := chain(firstCode(e), results)[link]
	return append(lesson.Then(codeSlips(e), func(first string) string { return pairs[chain(grammar.Value(first), results)[link]] }),
		lesson.Usual("row and column swapped", pairs[code%10*10+code/10]),
		lesson.Usual("the two letters swapped", pairs[code][1:]+pairs[code][:1]))
}

func tableFigure() string {
	at := func(index int) float64 { return float64(54 + 36*index) }
	d := svg.New(svg.Screen)
	for digit := range 10 {
		d.Text(at(digit), at(-1), strconv.Itoa(digit), svg.Font{Size: 20, Fill: art.Amber, Mono: true})
		d.Text(at(-1), at(digit), strconv.Itoa(digit), svg.Font{Size: 20, Fill: art.Amber, Mono: true})
	}
	for code := range pairs {
		d.Text(at(code%10), at(code/10), capitals(code), svg.Font{Size: 20, Fill: svg.Paper, Mono: true})
	}
	return d.String()
}
