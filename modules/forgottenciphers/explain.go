package forgottenciphers

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const maxFairModules = 999

// typedPuzzle is what a player saw of the module and its bomb.
type typedPuzzle struct {
	Edgework modules.Edgework `json:"edgework"`
	Fair     int              `json:"fair_modules"`
	Pages    []struct {
		Top   []string `json:"top"`
		Right []string `json:"right"`
		LEDs  []string `json:"leds"`
	} `json:"pages"`
}

func explainGiven(data []byte) (modules.Working, error) {
	g := typedPuzzle{Fair: 1}
	var c given.Checker
	err := json.Unmarshal(data, &g)
	c.Require(err == nil, `"given" needs "edgework", "fair_modules" and "pages", each with lists for "top", "right" and "leds": %w`, err)
	c.Require(len(g.Pages) == pageCount, `"pages" needs all four pages, but has %d`, len(g.Pages))
	c.Require(1 <= g.Fair && g.Fair <= maxFairModules, `"fair_modules" must be 1 to %d, since the module counts itself`, maxFairModules)
	edgework := c.Edgework(g.Edgework)
	if c.Err != nil {
		return modules.Working{}, c.Err
	}
	s, err := solve(g.pages(), edgework, g.Fair)
	c.Check(err)
	return c.Solve(s.working), c.Err
}

func (g typedPuzzle) pages() (pages [pageCount]page) {
	for i, typed := range g.Pages {
		pages[i] = page{joinLines(typed.Top), joinLines(typed.Right), strings.Join(typed.LEDs, " ")}
	}
	return pages
}

// joinLines also takes a screen that was pasted from chat as one line.
func joinLines(typed []string) string {
	var lines []string
	for line := range strings.SplitSeq(strings.Join(typed, ";"), ";") {
		line = strings.TrimSpace(line)
		if line != "" && line != emptyScreen {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, lineBreak)
}

func (s solution) working() modules.Working {
	digit := unlockDigit(s.unlock)
	return modules.Working{
		Answer: fmt.Sprintf("%s %d", s.hill.word, digit),
		Summary: fmt.Sprintf("keystring %s | matrix %s | keyword %s | RGBA key %s, order %s, skip %s | after RGBA %s | "+
			"determinant %d, inverse %s | word %s | %s", s.keystring, s.hill.matrix, s.huffman.keyword, s.rgba.cube.keystring,
			s.rgba.cube.orderName(), s.rgba.cube.skipped.name(), s.rgba.decrypted, s.hill.x, s.hill.inverse, s.hill.word, unlockMove(digit)),
		Steps: slices.Concat(s.huffmanSteps(), s.rgbaSteps(), s.hillSteps(), s.finalSteps()),
		Moves: s.moves(),
		Seen: list.Map(allPages, func(number int) modules.Step {
			_, screens, _ := strings.Cut(face{number: number, page: s.pages[number-1]}.Text(), fieldSeparator)
			return wording.Step(fmt.Sprint("Page ", number), "%s", screens)
		}),
	}
}

func (s solution) moves() []string {
	return []string{unlockMove(unlockDigit(s.unlock)), "submit " + strings.ToLower(s.hill.word)}
}

func (s solution) huffmanSteps() []modules.Step {
	w := s.huffman
	return []modules.Step{
		wording.Step("Step 1: binary string", "%s", s.bits),
		wording.Step("Step 1: keystring", "%s", s.keystring),
		wording.Step("Step 2: 10 leafing nodes", "%s", w.digitTree.assign(digits)),
		wording.Step("Step 2: 18 digits", "%s", w.digits),
		wording.Step("Step 2: 26 leafing nodes", "%s", w.letterTree.assign(s.keystring)),
		wording.Step("Step 2: keyword", "The rest reads %s, so the keyword is %s.", w.letters, w.keyword),
	}
}

func (s solution) rgbaSteps() []modules.Step {
	w := s.rgba
	placed := wording.Either(s.puzzle.labelled,
		`Page 1 has "MODULE ID:", so the alphabet goes after the keyword`,
		`Page 1 has no "MODULE ID:", so the alphabet goes before the keyword`)
	var pairs []string
	for i, c := range w.transformed {
		led := s.puzzle.leds[i]
		pairs = append(pairs, fmt.Sprintf("(%s) %s %s (%s) = (%s)", c.signs(), s.puzzle.operator(i).symbol, led.name(), led.signs(), w.combined[i].signs()))
	}
	return []modules.Step{
		wording.Step("Step 3: keystring", "%s: %s.", placed, w.cube.keystring),
		wording.Step("Step 3: channel order", "%s, the first changing fastest, and skipping %s (%s). Triplets below are in RGB order.",
			w.cube.orderName(), w.cube.skipped.name(), w.cube.skipped.signs()),
		wording.Step("Step 3: triplets", "%s is %s.", s.puzzle.message, w.colours),
		wording.Step("Step 3: transformations", "With a port count of %d, %s. That gives %s.", s.ports, w.channelsText(), w.transformed),
		wording.Step("Step 3: operators", "%s.", strings.Join(pairs, "; ")),
		wording.Step("Step 3: decrypted string", "%s is %s.", w.combined, w.decrypted),
	}
}

func (w rgbaWork) channelsText() string {
	return wording.List(w.byChannel[:], ", ", func(channel int, names []string) string {
		return fmt.Sprintf("%c gets %s", channelNames[channel], cmp.Or(strings.Join(names, " "), noTransformation))
	})
}

func (s solution) hillSteps() []modules.Step {
	w := s.hill
	return []modules.Step{
		wording.Step("Step 4: matrix", "%s", w.matrix),
		wording.Step("Step 4: determinant", "X = %d, which is %d modulo 26, so Y = %d.", w.matrix.determinant(), w.x, w.y),
		wording.Step("Step 4: adjugate", "%s", w.matrix.adjugate()),
		wording.Step("Step 4: inverse matrix", "%s", w.inverse),
		wording.Step("Step 4: word", "%s is %s, which the inverse turns into %s: %s.", s.rgba.decrypted, positions(s.rgba.decrypted), positions(w.word), w.word),
	}
}

func (s solution) unlockSum() string {
	return strings.TrimPrefix(wording.List(s.unlock, " ", func(_ int, t term) string { return fmt.Sprintf("%+d (%s)", t.value, t.what) }), "+")
}

func (s solution) finalSteps() []modules.Step {
	inputs := wording.List([]rune(s.hill.word), ", ", func(_ int, letter rune) string {
		buttons := buttonsFor(letter)
		return fmt.Sprintf("%c is %.1s %.1s %.1s", letter, buttons[0], buttons[1], buttons[2])
	})
	return []modules.Step{
		wording.Step("Final step: unlock digit", "%s is %d modulo 10.", s.unlockSum(), unlockDigit(s.unlock)),
		wording.Step("Final step: buttons", "%s, then inner.", inputs),
	}
}

// assign lists each leaf with its symbol.
func (t tree) assign(symbols string) string {
	return wording.List(t, " ", func(i int, leaf string) string { return symbols[i:i+1] + "=" + leaf })
}

func (k cube) orderName() string {
	return string([]byte{channelNames[k.order[0]], channelNames[k.order[1]], channelNames[k.order[2]]})
}

// String has a slash between the rows.
func (t triangle) String() string {
	return fmt.Sprintf("(%s) (%s) (%s) / (%s) (%s) / (%s)", t[0].signs(), t[1].signs(), t[2].signs(), t[3].signs(), t[4].signs(), t[5].signs())
}

// String has a slash between the rows.
func (m matrix) String() string {
	return fmt.Sprintf("%d %d %d / %d %d %d / %d %d %d", m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8])
}

func positions(letters string) string {
	return wording.Integers(list.Map([]byte(letters), position), " ")
}
