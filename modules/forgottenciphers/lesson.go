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
	return modules.Lesson{
		Exercises: []modules.Exercise{
			s.binaryExercise(), s.keystringExercise(), s.matrixExercise(), s.keywordExercise(), s.rgbaExercise(),
			s.determinantExercise(), s.inverseExercise(), s.wordExercise(), s.unlockExercise(),
		},
		Move: strings.Join(m.movesLeft(s), "; "),
	}, nil
}

func (m *module) movesLeft(s solution) []string {
	if m.Panel.Unlocked {
		return s.moves()[1:]
	}
	return s.moves()
}

// exercise gives an exercise the step's name and task, and its slips, which are worked out only for a wrong value.
func (s step) exercise(slips func() []lesson.Slip, e modules.Exercise) modules.Exercise {
	e.Name = s.name
	e.Section = s.title + ". " + s.task + wording.Optional(e.Section != "", " "+e.Section)
	// A matrix may have slashes between its rows.
	e.Slip = func(value string) string {
		return lesson.TraceAll(strings.ReplaceAll(value, "/", ""), e.Values, slips())
	}
	return e
}

func (s solution) binaryExercise() modules.Exercise {
	return binaryStep.exercise(s.binarySlips, modules.Exercise{
		Section: "The table is " + codesOf(alphabet) + ".",
		Method: fmt.Sprintf("Page 2's top screen and then its right one read %s. Write each letter's bits from the table, one after another, "+
			"starting %s. Keep leading zeros. You should end with %d bits.",
			wording.Grouped(s.puzzle.code, lineLength, " "), codesOf(s.puzzle.code[:3]), len(s.bits)),
		Values: []string{s.bits},
		Figure: func() string { return codesFigure("Each letter's bits; page 2 has the bright ones", s.puzzle.code) },
	})
}

func (s solution) keywords() []string {
	return strings.Fields(strings.ReplaceAll(s.pages[2].Top+" "+s.pages[2].Right, ";", ""))
}

func (s solution) keystringExercise() modules.Exercise {
	words := s.keywords()
	return keystringStep.exercise(s.keystringSlips, modules.Exercise{
		Method: fmt.Sprintf("Page 3's top screen and then its right one read %s. Go through the letters in that order, and write each down "+
			"only the first time that you meet it. %s gives %s; carry on with %s until you have all 26.",
			strings.Join(words, " "), words[0], firstOccurrences(words[0]), words[1]),
		Values: []string{s.keystring},
	})
}

func (s solution) matrixExercise() modules.Exercise {
	w := s.huffman
	return matrixStep.exercise(s.matrixSlips, modules.Exercise{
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
	return keywordStep.exercise(s.keywordSlips, modules.Exercise{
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
	return rgbaStep.exercise(s.rgbaSlips, modules.Exercise{
		Section: "Page 1's letters are colours, abcdef. In one channel, " + transformationsText() +
			". The key turns the final colours into 6 letters.",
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
	return determinantStep.exercise(s.determinantSlips, modules.Exercise{
		Method: fmt.Sprintf("The matrix is %s, so X = %s. Then add or take away 26s until it is from 0 to 25: -3 would become 23.",
			m, m.fillIn(determinantFormula)),
		Values: []string{strconv.Itoa(s.hill.x), strconv.Itoa(m.determinant())},
		Figure: m.determinantFigure,
	})
}

func (s solution) inverseExercise() modules.Exercise {
	w := s.hill
	return inverseStep.exercise(s.inverseSlips, modules.Exercise{
		Method: fmt.Sprintf("X is %d, and %d×%d = %d is 1 modulo 26, so Y = %[3]d. The adjugate's 9 numbers are %[5]s. "+
			"Multiply each by %[3]d, and add or take away 26s until it is from 0 to 25. Give all 9 in that order.",
			w.x, w.x, w.y, w.x*w.y, w.matrix.fillIn(strings.Join(adjugateFormulas, ", "))),
		Values: append(w.inverse.spellings(strconv.Itoa), w.inverse.spellings(twoDigits)...),
		Figure: w.inverseFigure,
	})
}

// letterSum is the calculation of one letter of the word.
func (s solution) letterSum(letter int) string {
	row, group := s.hill.inverse[letter%3*3:][:3], s.rgba.decrypted[letter/3*3:]
	return wording.List(row, " + ", func(i, entry int) string { return fmt.Sprintf("%d×%d", entry, position(group[i])) })
}

func (s solution) wordExercise() modules.Exercise {
	inverse, letters := s.hill.inverse, s.rgba.decrypted
	return wordStep.exercise(s.wordSlips, modules.Exercise{
		Method: fmt.Sprintf("%s is %s and %s. The inverse is %s. The first letter is %s, modulo 26. Rows 2 and 3 give the next two letters "+
			"from the same three numbers. Then use all three rows on %[3]s. Read 1 as A, and 0 as Z.",
			letters, positions(letters[:3]), positions(letters[3:]), inverse,
			s.letterSum(0)),
		Values: []string{s.hill.word},
		Figure: s.wordFigure,
	})
}

func (s solution) unlockExercise() modules.Exercise {
	return unlockStep.exercise(s.unlockSlips, modules.Exercise{
		Method: fmt.Sprintf(`The edgework is %s, and the counter is like "%s". That makes %s.`,
			s.edgework, s.puzzle.counter, s.unlockSum()),
		Values: []string{strconv.Itoa(unlockDigit(s.unlock))},
	})
}
