package forgottenciphers

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// A party is asked for only the start of three steps, which take too long on a phone.
const (
	askedLetters = 8
	rowLength    = 3
)

// Quiz asks for each step. The bot grows the trees and moves the colours' channels.
func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	// The module generated these pages, so they always lead to its word.
	s, _ := m.solve(b)
	return modules.Quiz{
		Questions: []modules.Question{
			s.binaryQuestion(), s.keystringQuestion(), s.matrixQuestion(), s.keywordQuestion(), s.rgbaQuestion(),
			s.determinantQuestion(), s.inverseQuestion(), s.wordQuestion(), s.unlockQuestion(m.pageFace(b, 1).Right),
		},
		Moves: m.movesLeft(s),
	}
}

func (s solution) binaryQuestion() modules.Question {
	letters := s.puzzle.code[:askedLetters]
	q := grammar.StepQuestion(binaryStep.name, 2*time.Minute, "the bits", readBits, binaryCode(letters))
	// Someone who goes on past those letters is right too.
	q.Right = func(answer string) bool {
		return strings.HasPrefix(answer, binaryCode(letters)) && strings.HasPrefix(s.bits, answer)
	}
	q.Rules.Paragraphs = []modules.Paragraph{
		say("Page 2's letters stand for bits. Its first %d are %s. Replace each with its bits, and keep every 0. The bot does the rest.", askedLetters, letters),
		codesTable,
	}
	q.Rules.Figure = func() string { return codesFigure("Each letter's bits", letters) }
	q.Reason = codesOf(letters)
	return q
}

func (s solution) keystringQuestion() modules.Question {
	q := grammar.StepQuestion(keystringStep.name, 5*time.Minute, "the 26 letters", readKeystring, s.keystring)
	q.Rules.Paragraphs = []modules.Paragraph{{Text: keystringStep.task}, say("The words are %s.", strings.Join(s.keywords(), " "))}
	met := ""
	q.Reason = "The new letters of each word are " + wording.List(s.keywords(), ", ", func(_ int, word string) string {
		before := len(met)
		met = firstOccurrences(met + word)
		return wording.Either(len(met) > before, met[before:], "none")
	})
	return q
}

// codesParagraph lists what each leaf of a tree stands for.
func codesParagraph(t tree, symbols string) modules.Paragraph {
	codes := modules.Paragraph{Text: "The codes:", Drawn: true}
	for i, leaf := range t {
		codes.Rows = append(codes.Rows, modules.Row{Value: leaf + "=" + symbols[i:i+1]})
	}
	return codes
}

const readingRule = "Read bits from the left until they spell a code, write down what it stands for, and go on from the next bit."

func (s solution) matrixQuestion() modules.Question {
	w, entries := s.huffman, s.hill.matrix
	leaves := w.read[digitsFrom:][:2*rowLength]
	q := grammar.StepQuestion(matrixStep.name, 3*time.Minute, "the 6 digits", readDigits, joined(entries[:rowLength], twoDigits), joined(entries[:], twoDigits))
	q.Rules.Paragraphs = []modules.Paragraph{
		say("The bot has made a code for each digit from page 2's first bits. The next bits are %s. "+
			"They spell 6 digits, which in pairs are the top row of a matrix. %s", strings.Join(leaves, ""), readingRule),
		codesParagraph(w.digitTree, digits),
	}
	q.Rules.Figure = func() string { return treeFigure(w.digitTree, digits) }
	q.Reason = "The bits fall into " + strings.Join(leaves, " ")
	return q
}

func (s solution) keywordQuestion() modules.Question {
	w := s.huffman
	// The repeated letter is left out, which saves a third of the reading.
	leaves := w.read[lettersFrom:][:len(w.keyword)]
	q := grammar.StepQuestion(keywordStep.name, 5*time.Minute, "the letters", grammar.Letters(shortestKeyword, longestKeyword), w.keyword)
	q.Rules.Paragraphs = []modules.Paragraph{
		say("The bot has made a code for each letter of the keystring from page 2's bits. The next bits are %s. They spell an English word. %s",
			strings.Join(leaves, ""), readingRule),
		codesParagraph(w.letterTree, s.keystring),
	}
	q.Rules.Figure = func() string { return treeFigure(w.letterTree, s.keystring) }
	q.Reason = "The bits fall into " + strings.Join(leaves, " ")
	return q
}

func (s solution) rgbaQuestion() modules.Question {
	w, p := s.rgba, s.puzzle
	pairs := modules.Paragraph{Text: "The pairs:"}
	for i, c := range w.transformed {
		pairs.Rows = append(pairs.Rows, modules.Row{Value: fmt.Sprintf("(%s) %s (%s)", c.signs(), p.operator(i).symbol, p.leds[i].signs())})
	}
	tables := modules.Paragraph{Text: "The operators, with two signs in either order:", Drawn: true, Rows: list.Map(p.operators, func(o operator) modules.Row {
		return modules.Row{Key: "operator " + o.symbol, Value: wording.List(levelPairs, " ", func(_ int, pair string) string { return "(" + pair + ")=" + o.result(pair) })}
	})}
	key := modules.Paragraph{Text: "The key:", Drawn: true, Rows: list.Map([]byte(w.cube.keystring), func(letter byte) modules.Row {
		return modules.Row{Value: w.cube.colourOf(letter).signs() + " " + string(letter)}
	})}
	q := grammar.StepQuestion(rgbaStep.name, 6*time.Minute, "the 6 letters", grammar.Letters(wordLength, wordLength), w.decrypted)
	q.Rules.Paragraphs = []modules.Paragraph{
		{Text: "A colour is three signs. The bot has made six colours of page 1's letters, and paired them with page 3's lights. " +
			"Combine each pair by the operator between them: first sign with first, second with second, third with third. " +
			"Look each result up in the key. The 6 letters are no word."},
		pairs, tables, key,
	}
	q.Rules.Figure = s.coloursFigure
	q.Reason = "The pairs give " + strings.Join(list.Map(w.combined[:], colour.signs), " ")
	return q
}

func (s solution) determinantQuestion() modules.Question {
	m := s.hill.matrix
	q := grammar.StepQuestion(determinantStep.name, 4*time.Minute, "the number", grammar.Integer, strconv.Itoa(s.hill.x), strconv.Itoa(m.determinant()))
	q.Rules.Paragraphs = []modules.Paragraph{
		say("The matrix is %s. With a calculator, work out its determinant: %s.", m, m.fillIn(determinantFormula)),
		{Text: "Give it modulo 26. " + moduloRule + " " + calculatorRule},
	}
	q.Rules.Figure = m.determinantFigure
	q.Reason = fmt.Sprintf("The sum is %d, which is %d modulo 26", m.determinant(), s.hill.x)
	return q
}

const calculatorRule = "On a calculator: divide by 26, take away the whole number, multiply by 26, and round. Add 26 if that is negative."

func (s solution) inverseQuestion() modules.Question {
	w := s.hill
	q := grammar.StepQuestion(inverseStep.name, 5*time.Minute, "the 3 numbers, with spaces", readRows, joined(w.inverse[:rowLength], strconv.Itoa), joined(w.inverse[:], strconv.Itoa))
	sums := list.Map(adjugateFormulas[:rowLength], func(formula string) modules.Row {
		return modules.Row{Value: fmt.Sprintf("(%s)×%d", w.matrix.fillIn(formula), w.y)}
	})
	q.Rules.Paragraphs = []modules.Paragraph{
		{Text: fmt.Sprintf("The determinant is %d, which %d undoes. Work out the top row of the matrix's inverse, and the bot does the rest. "+
			"Give each of these modulo 26:", w.x, w.y), Rows: sums},
		{Text: moduloRule + " " + calculatorRule},
	}
	q.Rules.Figure = w.inverseFigure
	adjugate := w.matrix.adjugate()
	q.Reason = "Before modulo 26 they are " + joined(adjugate[:rowLength], func(entry int) string { return strconv.Itoa(entry * w.y) })
	return q
}

func (s solution) wordQuestion() modules.Question {
	q := grammar.StepQuestion(wordStep.name, 6*time.Minute, "", readWord, s.hill.word)
	// "word" and six more letters can be ordinary chat.
	q.Form, q.Verbs = "submit followed by the word", []string{"submit"}
	sums := modules.Paragraph{Text: fmt.Sprintf("The inverse matrix turns %s into an English word. Each of these, modulo 26, is one letter:", s.rgba.decrypted)}
	for i := range wordLength {
		sums.Rows = append(sums.Rows, modules.Row{Value: s.letterSum(i)})
	}
	q.Rules.Paragraphs = []modules.Paragraph{sums, {Text: moduloRule + " " + calculatorRule}, letterNumbers}
	q.Rules.Figure = s.wordFigure
	q.Reason = "Modulo 26 the sums are " + positions(s.hill.word)
	return q
}

// unlockQuestion takes page 1's right screen with the bomb's present strikes.
func (s solution) unlockQuestion(rightScreen string) modules.Question {
	q := grammar.StepQuestion(unlockStep.name, 3*time.Minute, "", readUnlockDigit, strconv.Itoa(unlockDigit(s.unlock)))
	q.Form = "unlock at DIGIT"
	q.Rules = unlockStep.rulesOn(s.edgework, s.fair)
	_, counter, _ := strings.Cut(rightScreen, lineBreak)
	q.Rules.Paragraphs = append(q.Rules.Paragraphs, say("The module ID is %d, and the counter reads %q.", s.puzzle.id, counter))
	q.Reason = s.unlockSum()
	return q
}
