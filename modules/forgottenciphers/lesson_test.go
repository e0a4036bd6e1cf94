package forgottenciphers

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/list"
)

func (tb *table) lesson() (exercises map[string]modules.Exercise, lesson modules.Lesson) {
	tb.T.Helper()
	exercises, lesson = map[string]modules.Exercise{}, tb.Lesson("")
	for _, e := range lesson.Exercises {
		exercises[e.Name] = e
	}
	return exercises, lesson
}

func TestTheLessonOfAKnownPuzzle(t *testing.T) {
	tb := knownTable(t)
	_, lesson := tb.lesson()
	values := list.Map(lesson.Exercises, func(e modules.Exercise) string { return fmt.Sprintf("%s %.26s", e.Name, e.Values[0]) })
	tb.Equal(strings.Join(values, ", "), "binary 11101110010110000000001001, keystring BLOWFISHCERVXPDMKNGQUTZYAJ, "+
		"matrix 03 20 02 21 13 20 03 19 21, keyword PROUD, rgba FDMEDF, determinant 7, inverse 7 16 20 5 23 16 18 19 5, word BROKEN, unlock 4")
	tb.Equal(lesson.Move, "unlock at 4; submit broken")
	tb.Equal(lesson.Exercises[4].Method, `Page 1 has "MODULE ID:", so the key starts with the keyword: PROUDABCEFGHIJKLMNQSTVWXYZ. `+
		"LEDs Mint Maya Salmon: lay it from ---, G changing fastest and R slowest, skipping +++. In RGB, HDQVJG is then 0+- -00 +-- +-0 000 00-. "+
		"With 2 ports, R gets TL BR BL TR, G gets BR, B gets NONE. Then combine a ∅ 000, b ○ -00, c ∅ 0++, d ○ 0+-, e ∅ +00, f ○ ++-.")

	// A step stays done only while its method stays the same.
	tb.Move("screen; unlock at 5")
	_, later := tb.lesson()
	for i, e := range later.Exercises {
		tb.Equal(e.Method, lesson.Exercises[i].Method)
	}
	tb.Equal(later.Move, "submit broken")
}

// evaluate works out a hint's sum of products.
func evaluate(sum string) (total int) {
	for _, term := range regexp.MustCompile(`-?[\d×]+`).FindAllString(strings.ReplaceAll(sum, "- ", "-"), -1) {
		product := 1
		for factor := range strings.SplitSeq(term, "×") {
			product *= grammar.Value(factor)
		}
		total += product
	}
	return total
}

func between(text, before, after string) string {
	_, text, _ = strings.Cut(text, before)
	text, _, _ = strings.Cut(text, after)
	return text
}

// followMethods works out values from the words of the hints.
func followMethods(e map[string]modules.Exercise) map[string]string {
	bits := e["binary"].Values[0]
	leaves := strings.Fields(between(e["matrix"].Method, "tree is then ", "."))
	t := tree(list.Map(leaves, func(leaf string) string { return leaf[2:] }))
	from := func(method, words string) *bitReader {
		return &bitReader{rest: bits[grammar.Index(strings.Trim(between(method, words, " "), ",")):]}
	}
	read := from(e["matrix"].Method, "from bit ").symbols(t, digits, matrixDigits)
	for leaf := range strings.FieldsSeq(between(e["keyword"].Method, "in turn: ", ".")) {
		t = t.split(slices.Index(t, leaf))
	}
	letters := from(e["keyword"].Method, "letters from bit ").symbols(t, between(e["keyword"].Method, "Lay ", " "), len(bits))
	y := grammar.Value(between(e["inverse"].Method, "Multiply each by ", ","))
	inverse := list.Map(strings.Split(between(e["inverse"].Method, "numbers are ", "."), ","), func(entry string) string {
		return strconv.Itoa(mod(evaluate(entry)*y, 26))
	})
	terms := regexp.MustCompile(`\(.*?\)`).ReplaceAllString(between(e["unlock"].Method, "That makes ", "."), "")
	return map[string]string{
		"binary":      binaryCode(compact(between(e["binary"].Method, " read ", "."))),
		"keystring":   firstOccurrences(compact(between(e["keystring"].Method, " read ", "."))),
		"matrix":      read,
		"keyword":     strings.TrimRight(letters, letters[len(letters)-1:]),
		"determinant": strconv.Itoa(mod(evaluate(between(e["determinant"].Method, "X = ", ".")), 26)),
		"inverse":     strings.Join(inverse, ""),
		"word":        string(alphabet[mod(evaluate(between(e["word"].Method, "first letter is ", ","))-1, 26)]) + e["word"].Values[0][1:],
		"unlock":      strconv.Itoa(mod(evaluate(terms), 10)),
	}
}

func TestALearnerWhoFollowsTheHintsSolvesIt(t *testing.T) {
	for seed := range kindtest.Seeds(uint64(200)) {
		tb := newTable(t, seed)
		tb.Bomb.Practice, tb.Bomb.CountsUp = true, true
		exercises, lesson := tb.lesson()
		for name, value := range followMethods(exercises) {
			tb.Equal(name+" "+value, name+" "+compact(exercises[name].Values[0]))
		}
		for _, e := range lesson.Exercises {
			kindtest.RefusesNearMisses(t, e)
		}
		tb.Expect(kindtest.Solve, lesson.Move)
	}
}

func TestPlantedSlipsAreNamed(t *testing.T) {
	planted := kindtest.Planter{}
	for seed := range uint64(200) {
		tb := newTable(t, seed)
		exercises, _ := tb.lesson()
		plant := func(exercise, name, value string) { planted.Plant(t, exercises[exercise], name, value) }
		s, _ := tb.Module.solve(&tb.Bomb)
		// misread solves the puzzle with one thing seen wrongly.
		misread := func(change func(*[pageCount]page, *modules.Edgework)) solution {
			pages, e := s.pages, s.edgework
			change(&pages, &e)
			wrong, _ := solve(pages, e, s.fair)
			return wrong
		}
		swap := func(n int) solution {
			return misread(func(p *[pageCount]page, _ *modules.Edgework) { p[n].Top, p[n].Right = p[n].Right, p[n].Top })
		}
		plant("binary", rightScreenFirst, swap(1).bits)
		plant("binary", "one letter was left out", binaryCode(s.puzzle.code[:20]+s.puzzle.code[21:]))
		plant("keystring", rightScreenFirst, swap(2).keystring)
		plant("matrix", "wrong direction", strings.Map(func(r rune) rune { return '0' + '9' - r }, s.huffman.digits))
		plant("keyword", "the repeated letters were kept", s.huffman.letters)
		plant("keyword", "the alphabet", strings.Map(func(r rune) rune { return 'A' + rune(strings.IndexRune(s.keystring, r)) }, s.huffman.keyword))
		for name, change := range map[string]func(*[pageCount]page, *modules.Edgework){
			"wrong side of the keyword": func(p *[pageCount]page, _ *modules.Edgework) {
				p[0].Right = idScreen{s.puzzle.id, !s.puzzle.labelled, s.puzzle.counter}.screen()
			},
			"not shifted by the ports":       func(_ *[pageCount]page, e *modules.Edgework) { e.Plates = nil },
			"shifted in the wrong direction": func(_ *[pageCount]page, e *modules.Edgework) { e.Plates = slices.Repeat(e.Plates, 2) },
			"transformations were left out":  func(p *[pageCount]page, _ *modules.Edgework) { p[3].Top = "NONE ; NONE ; NONE" },
			"first operator":                 func(p *[pageCount]page, _ *modules.Edgework) { p[3].Right, _, _ = strings.Cut(p[3].Right, lineBreak) },
			"changed slowest": func(p *[pageCount]page, _ *modules.Edgework) {
				leds := strings.Fields(p[3].LEDs)
				p[3].LEDs = leds[2] + " " + leds[1] + " " + leds[0]
			},
		} {
			wrong := misread(change)
			plant("rgba", name, wrong.rgba.decrypted)
			plant("word", name, wrong.hill.word)
		}
		plant("binary", "right screen was left out", misread(func(p *[pageCount]page, _ *modules.Edgework) { p[1].Right = "" }).bits)
		plant("binary", "used twice", binaryCode(s.puzzle.code[:21]+s.puzzle.code[20:]))
		plant("keystring", "repeated letters were kept", lettersOf(s.pages[2].Top+s.pages[2].Right))
		plant("matrix", "numbered from 1", strings.Map(func(r rune) rune { return '0' + (r-'0'+1)%10 }, s.huffman.digits))
		plant("keyword", "wrong direction", strings.Map(func(r rune) rune { return rune(s.keystring[25-strings.IndexRune(s.keystring, r)]) }, s.huffman.keyword))
		m := s.hill.matrix
		plant("matrix", "column by column", m.transposed().String())
		plant("determinant", "that is Y", strconv.Itoa(s.hill.y))
		plant("inverse", "by X, not Y", m.adjugate().times(s.hill.x).String())
		plant("inverse", "sign was flipped", m.adjugate().times(26-s.hill.y).String())
		plant("word", "Hill cipher was left out", s.rgba.decrypted)
		plant("word", "RGBA cipher was left out", s.hill.inverse.multiply(s.puzzle.message))
		plant("determinant", "sign", strconv.Itoa(matrix(slices.Concat(m[3:6], m[:3], m[6:])).determinant()))
		plant("inverse", "the matrix was not inverted", m.String())
		plant("inverse", "that is the adjugate", m.adjugate().String())
		plant("inverse", "rows and columns were swapped", m.transposed().adjugate().times(s.hill.y).String())
		plant("word", "the matrix was not inverted", m.multiply(s.rgba.decrypted))
		plant("word", "not multiplied by Y", m.adjugate().multiply(s.rgba.decrypted))
		word := s.hill.word
		plant("word", "one wrong character", word[:2]+shifted(word[2:3], 1)+word[3:])
		plant("word", "two characters swapped", word[1:2]+word[:1]+word[2:])
		digit := unlockDigit(s.unlock)
		plant("unlock", `not counted as "Fair"`, strconv.Itoa((digit+3)%10))
		plant("unlock", "the last 3 was not added", strconv.Itoa((digit+7)%10))
		plant("unlock", "the module ID", strconv.Itoa(mod(digit-s.puzzle.id, 10)))
	}
	planted.Require(t, 20)
}

func TestAStrikeNamesItsSlip(t *testing.T) {
	for move, want := range map[string]string{
		"unlock at 7":                "this module was not counted as \"Fair\"",
		"unlock at 5":                "",
		"unlock at 4; submit tvccqi": "the matrix was not inverted",
		"unlock at 4; submit fdmedf": "the Hill cipher was left out",
		"unlock at 4; submit broker": "one wrong character",
		"unlock at 4; submit borken": "two characters swapped",
		"unlock at 4; submit fluent": "",
		"unlock at 4; inner":         "",
	} {
		tb := knownTable(t)
		tb.Move(move)
		if tb.Mistakes[0].Slip != want {
			t.Errorf("%q: %+v, want the slip %q", move, tb.Mistakes[0], want)
		}
	}
}
