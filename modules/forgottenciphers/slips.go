package forgottenciphers

import (
	"slices"
	"strconv"
	"strings"

	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
)

const rightScreenFirst = "the right screen was read before the top one"

func reversed(text string) string {
	letters := []byte(text)
	slices.Reverse(letters)
	return string(letters)
}

func (s solution) binarySlips() []lesson.Slip {
	top, right, code := lettersOf(s.pages[1].Top), lettersOf(s.pages[1].Right), s.puzzle.code
	slips := []lesson.Slip{lesson.Usual(rightScreenFirst, right+top), lesson.Usual("the right screen was left out", top)}
	for i := range len(code) {
		// Leaving out either of two neighbours can give the same bits, so the slip names no place.
		slips = append(slips, lesson.Usual("one letter was left out", code[:i]+code[i+1:]), lesson.Usual("one letter was used twice", code[:i+1]+code[i:]))
	}
	return lesson.Then(slips, binaryCode)
}

func (s solution) keystringSlips() []lesson.Slip {
	letters := s.puzzle.keywords
	return []lesson.Slip{
		lesson.Usual(rightScreenFirst, firstOccurrences(lettersOf(s.pages[2].Right+s.pages[2].Top))),
		lesson.Usual("each letter's last occurrence was kept, not its first", reversed(firstOccurrences(reversed(letters)))),
		lesson.Usual("the repeated letters were kept", letters),
	}
}

const wrongEnd = "the leaves were labelled in the wrong direction"

// matrixSlip is a slip that gives a matrix.
type matrixSlip struct {
	name string
	matrix
}

// spelled has each matrix with and without leading zeros.
func spelled(wrong []matrixSlip) (slips []lesson.Slip) {
	for _, w := range wrong {
		slips = append(slips, lesson.Usual(w.name, w.flat()), lesson.Usual(w.name, w.spellings(twoDigits)[0]))
	}
	return slips
}

func (m matrix) flat() string { return m.spellings(strconv.Itoa)[0] }

func (m matrix) transposed() matrix {
	return matrix{m[0], m[3], m[6], m[1], m[4], m[7], m[2], m[5], m[8]}
}

func (s solution) matrixSlips() []lesson.Slip {
	w := s.huffman
	readFrom := func(bit int, assigned string) string {
		return (&bitReader{rest: s.bits[bit:]}).symbols(w.digitTree, assigned, matrixDigits)
	}
	return append(spelled([]matrixSlip{{"the matrix was filled column by column", s.hill.matrix.transposed()}}),
		lesson.Usual(wrongEnd, readFrom(w.bitsBefore(digitsFrom), reversed(digits))),
		lesson.Usual("the leaves were numbered from 1, not from 0", readFrom(w.bitsBefore(digitsFrom), digits[1:]+"0")),
		lesson.Usual("the digits were read from the first bit again", readFrom(0, digits)))
}

func (s solution) keywordSlips() []lesson.Slip {
	w := s.huffman
	readWith := func(assigned string) string {
		return (&bitReader{rest: s.bits[w.bitsBefore(lettersFrom):]}).symbols(w.letterTree, assigned, len(w.keyword))
	}
	return []lesson.Slip{
		lesson.Usual("the repeated letters were kept", w.letters),
		lesson.Usual("one of the repeated letters was kept", w.letters[:len(w.keyword)+1]),
		lesson.Usual("the leaves were given the alphabet, not the keystring", readWith(alphabet)),
		lesson.Usual(wrongEnd, readWith(reversed(s.keystring))),
	}
}

// rgbaSlips leave out those that end on the skipped colour, which has no letter.
func (s solution) rgbaSlips() (slips []lesson.Slip) {
	try := func(name string, ports int, change func(*puzzle)) {
		p := s.puzzle
		change(&p)
		if w, err := rgbaDecomposition(p, s.huffman.keyword, ports); err == nil {
			slips = append(slips, lesson.Usual(name, w.decrypted))
		}
	}
	try("the alphabet went on the wrong side of the keyword", s.ports, func(p *puzzle) { p.labelled = !p.labelled })
	try("the key was laid in RGB order, not the LEDs'", s.ports, func(p *puzzle) { p.order = [3]int{0, 1, 2} })
	try("the first LED's channel changed slowest, not fastest", s.ports, func(p *puzzle) { slices.Reverse(p.order[:]) })
	// White comes last in every order, after the key's 26 letters.
	try("no colour was skipped", s.ports, func(p *puzzle) { p.skipped = namedColour("White") })
	try("the lines were not shifted by the ports", 0, func(*puzzle) {})
	try("the lines were shifted in the wrong direction", mod(-s.ports, len(channelNames)), func(*puzzle) {})
	try("the transformations were left out", s.ports, func(p *puzzle) { clear(p.transformations[:]) })
	try("each line's transformations were made from right to left", s.ports, func(p *puzzle) {
		for i, names := range p.transformations {
			p.transformations[i] = slices.Clone(names)
			slices.Reverse(p.transformations[i])
		}
	})
	try("the first operator was used for every pair", s.ports, func(p *puzzle) { p.operators = p.operators[:1] })
	if letters, ok := s.rgba.cube.letters(s.rgba.transformed); ok {
		slips = append(slips, lesson.Usual("the operators were left out", letters))
	}
	return slips
}

const onlyY = "that is Y, the number that undoes the determinant"

func (s solution) determinantSlips() []lesson.Slip {
	const flipped = "the sign was flipped"
	x := s.hill.matrix.determinant()
	return []lesson.Slip{
		lesson.Usual(flipped, strconv.Itoa(-x)),
		lesson.Usual(flipped, strconv.Itoa(mod(-x, len(alphabet)))),
		lesson.Usual("a negative remainder needs 26 added", strconv.Itoa(x%len(alphabet))),
		lesson.Usual(onlyY, strconv.Itoa(s.hill.y)),
	}
}

// wrongInverses are what gets used in place of the inverse matrix.
func (w hillWork) wrongInverses() []matrixSlip {
	adjugate := w.matrix.adjugate()
	unsigned := adjugate
	for i := 1; i < len(unsigned); i += 2 {
		unsigned[i] = -unsigned[i]
	}
	return []matrixSlip{
		{"the matrix was not inverted", w.matrix},
		{"the adjugate was not multiplied by Y", adjugate.times(1)},
		{"the adjugate was multiplied by X, not Y", adjugate.times(w.x)},
		{"the inverse's rows and columns were swapped", w.inverse.transposed()},
		{"the cofactors' minus signs were left out", unsigned.times(w.y)},
		{"the determinant's sign was flipped", w.inverse.times(-1)},
	}
}

func (s solution) inverseSlips() []lesson.Slip {
	adjugate := s.hill.matrix.adjugate()
	unreduced := matrix(list.Map(adjugate[:], func(entry int) int { return entry * s.hill.y }))
	return append(spelled(s.hill.wrongInverses()),
		lesson.Usual("that is the adjugate, still to be multiplied by Y", adjugate.flat()),
		lesson.Usual("the numbers were not taken modulo 26", unreduced.flat()),
		lesson.Usual(onlyY+"; this step is the whole matrix", strconv.Itoa(s.hill.y)))
}

// shifted moves each letter along the alphabet.
func shifted(letters string, by int) string {
	return strings.Map(func(letter rune) rune { return 'A' + rune(mod(int(letter-'A')+by, len(alphabet))) }, letters)
}

func (s solution) wordSlips() []lesson.Slip {
	inverse, letters := s.hill.inverse, s.rgba.decrypted
	return slices.Concat(
		list.Map(s.hill.wrongInverses(), func(w matrixSlip) lesson.Slip { return lesson.Usual(w.name, w.multiply(letters)) }),
		lesson.Then(s.rgbaSlips(), inverse.multiply),
		[]lesson.Slip{
			lesson.Usual("A was counted as 0, not 1", shifted(inverse.multiply(shifted(letters, -1)), 1)),
			lesson.Usual("the Hill cipher was left out", letters),
			lesson.Usual("the RGBA cipher was left out", inverse.multiply(s.puzzle.message)),
			lesson.Usual("that is step 2's keyword", s.huffman.keyword),
		})
}

func (s solution) unlockSlips() (slips []lesson.Slip) {
	add := func(name string, terms []term) {
		slips = append(slips, lesson.Usual(name, strconv.Itoa(unlockDigit(terms))))
	}
	id, e := s.puzzle.idScreen, s.edgework
	add(`this module was not counted as "Fair"`, unlockTerms(id, e, s.fair-1))
	add("the last 3 was not added", s.unlock[:len(s.unlock)-1])
	add("the module ID was left out", unlockTerms(idScreen{counter: id.counter}, e, s.fair))
	for _, id.counter = range counters {
		add("the rule for another form of the strike counter was used", unlockTerms(id, e, s.fair))
	}
	countN := func(label string) string { return strings.ReplaceAll(label, "N", "M") }
	e.Lit, e.Unlit = list.Map(e.Lit, countN), list.Map(e.Unlit, countN)
	add("N was counted among the letters before N", unlockTerms(s.puzzle.idScreen, e, s.fair))
	return slips
}
