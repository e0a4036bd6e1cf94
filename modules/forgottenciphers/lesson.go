package forgottenciphers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

func (m *module) Lesson(b *modules.Bomb, _ string) (modules.Lesson, error) {
	s, err := m.solve(b)
	if err != nil {
		return modules.Lesson{}, modules.Refusal(err.Error())
	}
	moves := s.moves()
	if m.Panel.Unlocked {
		moves = moves[1:]
	}
	return modules.Lesson{
		Exercises: []modules.Exercise{
			s.binaryExercise(), s.keystringExercise(), s.matrixExercise(), s.keywordExercise(), s.rgbaExercise(),
			s.determinantExercise(), s.inverseExercise(), s.wordExercise(), s.unlockExercise(),
		},
		Move: strings.Join(moves, "; "),
	}, nil
}

// withSlips lets an exercise name slips, which are worked out only for a wrong value.
func withSlips(slips func() []lesson.Slip, e modules.Exercise) modules.Exercise {
	// A matrix may have slashes between its rows.
	e.Slip = func(value string) string {
		return lesson.TraceAll(strings.ReplaceAll(value, "/", ""), e.Values, slips())
	}
	return e
}

// codesOf pairs each letter with its bits.
func codesOf(letters string) string {
	return wording.List(wording.Chunks(letters, 1), " ", func(_ int, letter string) string { return letter + "=" + binaryCode(letter) })
}

func (s solution) binaryExercise() modules.Exercise {
	return withSlips(s.binarySlips, modules.Exercise{
		Name:    "binary",
		Section: "Step 1, Binary Code Retrieval: page 2's letters stand for one long string of bits. The table is " + codesOf(alphabet) + ".",
		Method: fmt.Sprintf("Page 2's top screen and then its right one read %s. Write each letter's bits from the table, one after another, "+
			"starting %s. Keep leading zeros. You should end with %d bits.",
			wording.Grouped(s.puzzle.code, lineLength, " "), codesOf(s.puzzle.code[:3]), len(s.bits)),
		Values: []string{s.bits},
		Figure: s.codesFigure,
	})
}

func (s solution) keystringExercise() modules.Exercise {
	words := strings.Fields(strings.ReplaceAll(s.pages[2].Top+" "+s.pages[2].Right, ";", ""))
	return withSlips(s.keystringSlips, modules.Exercise{
		Name:    "keystring",
		Section: "Step 1, Obtaining Keys: page 3's words put the 26 letters in a new order, which step 2 lays on its tree.",
		Method: fmt.Sprintf("Page 3's top screen and then its right one read %s. Go through the letters in that order, and write each down "+
			"only the first time that you meet it. %s gives %s; carry on with %s until you have all 26.",
			strings.Join(words, " "), words[0], firstOccurrences(words[0]), words[1]),
		Values: []string{s.keystring},
	})
}

func (s solution) matrixExercise() modules.Exercise {
	w := s.huffman
	return withSlips(s.matrixSlips, modules.Exercise{
		Name: "matrix",
		Section: "Step 2, Red Huffman Cipher, first half. The bits build a tree, and are then read with it; none is read twice. " +
			"Start with the leaves 0 and 1. Read bits until they spell a leaf, and split it: 01 becomes 010 and 011. " +
			"At 10 leaves, sort them as a dictionary would and number them 0 to 9. From then on each leaf that you read is a digit. " +
			"18 digits make the 9 numbers of step 4's matrix.",
		Method: fmt.Sprintf("Your bits start %s: split those 8 leaves in turn. The tree is then %s. Read on from bit %d, where %s is the digit %c "+
			"and %s is %c. Stop at 18 digits, after bit %d, and pair them into 9 numbers, row by row.",
			strings.Join(w.read[:digitsFrom], " "), w.digitTree.assign(digits), w.bitsBefore(digitsFrom)+1,
			w.read[digitsFrom], w.digits[0], w.read[digitsFrom+1], w.digits[1], w.bitsBefore(splitsFrom)),
		Values: append(s.hill.matrix.spellings(twoDigits), s.hill.matrix.spellings(strconv.Itoa)...),
		Figure: func() string { return treeFigure(w.digitTree, digits) },
	})
}

func (s solution) keywordExercise() modules.Exercise {
	w := s.huffman
	return withSlips(s.keywordSlips, modules.Exercise{
		Name: "keyword",
		Section: "Step 2, Red Huffman Cipher, second half. After the 18 digits, go back to splitting each leaf that you read, until the " +
			"same tree has 26 leaves. Sort them as a dictionary would, and give them the keystring's letters in order. " +
			"The bits that remain spell a word of 4 to 8 letters, and then one letter several times, which you drop.",
		Method: fmt.Sprintf("From bit %d, split these 16 leaves in turn: %s. Lay %s on the sorted leaves, starting %s. "+
			"Read letters from bit %d to the end, where %s is %c. Drop the repeated last letter.",
			w.bitsBefore(splitsFrom)+1, strings.Join(w.read[splitsFrom:lettersFrom], " "), s.keystring, w.letterTree[:2].assign(s.keystring),
			w.bitsBefore(lettersFrom)+1, w.read[lettersFrom], w.letters[0]),
		Values: []string{w.keyword},
		Figure: func() string { return treeFigure(w.letterTree, s.keystring) },
	})
}

func (s solution) rgbaExercise() modules.Exercise {
	w, p := s.rgba, s.puzzle
	order := w.cube.orderName()
	return withSlips(s.rgbaSlips, modules.Exercise{
		Name: "rgba",
		Section: "Step 3, RGBA Decomposition. A colour is a level (- 0 +) each of R, G and B. Page 4's LEDs say how a key lies on the colours. " +
			"Page 1's letters so become a triangle of colours, abc/de/f. In one channel, TL makes that cba/ed/f, TR fec/db/a, BL adf/be/c, " +
			"and BR swaps - with +. Page 4's operators, in turn, combine each colour with its LED on page 3. The key turns the results into 6 letters.",
		Method: fmt.Sprintf("Page 1 has %s with the keyword: %s. LEDs %s: lay it from ---, %c changing fastest and %c slowest, skipping %s. "+
			"In RGB, %s is then %s. With %s, %s. Then combine %s.",
			wording.Either(p.labelled, `"MODULE ID:", so the key starts`, `no "MODULE ID:", so the key ends`), w.cube.keystring,
			w.cube.leds(), order[0], order[2], p.skipped.signs(),
			p.message, strings.Join(list.Map(w.colours[:], colour.signs), " "), wording.Count(s.ports, "port", "ports"), w.channelsText(),
			wording.List(p.leds[:], ", ", func(i int, led colour) string {
				return fmt.Sprintf("%c %s %s", 'a'+i, p.operator(i).symbol, led.signs())
			})),
		Values: []string{w.decrypted},
		Figure: s.coloursFigure,
	})
}

const determinantFormula = "aei + bfg + cdh - afh - bdi - ceg"

// adjugateFormulas are the adjugate's entries, in reading order.
var adjugateFormulas = []string{"ei-fh", "ch-bi", "bf-ce", "fg-di", "ai-cg", "cd-af", "dh-eg", "bg-ah", "ae-bd"}

// fillIn puts the matrix's numbers in place of a formula's letters a to i.
func (m matrix) fillIn(formula string) string {
	isEntry := func(i int) bool { return i >= 0 && formula[i] >= 'a' }
	return wording.List([]byte(formula), "", func(i int, c byte) string {
		if !isEntry(i) {
			return string(c)
		}
		return wording.Optional(isEntry(i-1), "×") + strconv.Itoa(m[c-'a'])
	})
}

// spellings are a matrix with and without slashes between its rows.
func (m matrix) spellings(entry func(int) string) []string {
	rows := list.Map(slices.Collect(slices.Chunk(list.Map(m[:], entry), 3)), func(row []string) string { return strings.Join(row, " ") })
	return []string{strings.Join(rows, " "), strings.Join(rows, " / ")}
}

func (s solution) determinantExercise() modules.Exercise {
	m := s.hill.matrix
	return withSlips(s.determinantSlips, modules.Exercise{
		Name:    "determinant",
		Section: "Step 4, Hill Cipher: call the matrix's numbers a to i, row by row. Its determinant X is " + determinantFormula + ".",
		Method: fmt.Sprintf("The matrix is %s, so X = %s. Then add or take away 26s until it is from 0 to 25: -3 would become 23.",
			m, m.fillIn(determinantFormula)),
		Values: []string{strconv.Itoa(s.hill.x), strconv.Itoa(m.determinant())},
		Figure: m.determinantFigure,
	})
}

func (s solution) inverseExercise() modules.Exercise {
	w := s.hill
	return withSlips(s.inverseSlips, modules.Exercise{
		Name: "inverse",
		Section: "Step 4, Hill Cipher: the inverse matrix undoes the cipher. Find the Y from 1 to 25 for which X×Y is 1 modulo 26. " +
			"The adjugate is, row by row, " + strings.Join(adjugateFormulas, ", ") + ". The inverse is those 9 numbers times Y, modulo 26.",
		Method: fmt.Sprintf("X is %d, and %d×%d = %d is 1 modulo 26, so Y = %[3]d. The adjugate's 9 numbers are %[5]s. "+
			"Multiply each by %[3]d, and add or take away 26s until it is from 0 to 25. Give all 9 in that order.",
			w.x, w.x, w.y, w.x*w.y, w.matrix.fillIn(strings.Join(adjugateFormulas, ", "))),
		Values: append(w.inverse.spellings(strconv.Itoa), w.inverse.spellings(twoDigits)...),
		Figure: w.inverseFigure,
	})
}

func (s solution) wordExercise() modules.Exercise {
	inverse, letters := s.hill.inverse, s.rgba.decrypted
	return withSlips(s.wordSlips, modules.Exercise{
		Name: "word",
		Section: "Step 4, Hill Cipher, last part: step 3's letters become numbers (A is 1, Y is 25, Z is 0), in two groups of three. " +
			"Each row of the inverse matrix turns a group into one letter of an English word.",
		Method: fmt.Sprintf("%s is %s and %s. The inverse is %s. The first letter is %s, modulo 26. Rows 2 and 3 give the next two letters "+
			"from the same three numbers. Then use all three rows on %[3]s. Read 1 as A, and 0 as Z.",
			letters, positions(letters[:3]), positions(letters[3:]), inverse,
			wording.List(inverse[:3], " + ", func(i, entry int) string { return fmt.Sprintf("%d×%d", entry, position(letters[i])) })),
		Values: []string{s.hill.word},
		Figure: s.wordFigure,
	})
}

func (s solution) unlockExercise() modules.Exercise {
	return withSlips(s.unlockSlips, modules.Exercise{
		Name: "unlock",
		Section: "Final Step: submission unlocks at one last digit of the clock's seconds. It is a sum of the edgework, in which page 1's " +
			`strike counter picks one part: for "0 STRIKE(S)" the lit indicators' letters from A to M, for "STRIKE(S): 0" the batteries, ` +
			`and for a bare number the holders and plates. This module is itself one with "Fair" in its name.`,
		Method: fmt.Sprintf(`The edgework is %s, and the counter has the form "%s". That makes %s. Add or take away 10s until it is from 0 to 9.`,
			s.edgework, s.puzzle.counter, s.unlockSum()),
		Values: []string{strconv.Itoa(unlockDigit(s.unlock))},
	})
}
