package forgottenciphers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const method = "Four pages hide a six-letter English word. Turn page 2 into bits, read a matrix and a keyword from the bits, " +
	"undo a cipher of colours on page 1's letters, and then undo the matrix. Unlock the module at the right digit of the clock, " +
	"and submit the word. It takes about 30 minutes, with paper and a calculator."

// step is one value on the way to the word. Its wording serves the hints, the rules, the manual
// and a party's questions.
type step struct {
	// title starts with the step's number in the game's own manual.
	name, title string
	// task says how the value is found. A hint quotes it.
	task string
	// more are the tables and further rules that the task needs.
	more []modules.Paragraph
	// edgework spells out what the step takes from the bomb. It may be nil, as may figure.
	edgework func(e modules.Edgework, fair int) modules.Paragraph
	figure   func() string
}

func say(format string, values ...any) modules.Paragraph {
	return modules.Paragraph{Text: fmt.Sprintf(format, values...)}
}

const (
	determinantFormula = "aei + bfg + cdh - afh - bdi - ceg"
	// moduloRule is for those who have not met the word.
	moduloRule = "Modulo 26 means: add or take away 26s until a number is from 0 to 25."
)

// adjugateFormulas are the adjugate's entries, in reading order.
var adjugateFormulas = []string{"ei-fh", "ch-bi", "bf-ce", "fg-di", "ai-cg", "cd-af", "dh-eg", "bg-ah", "ae-bd"}

var (
	codesTable = modules.Paragraph{Text: "Each letter's bits:", Drawn: true, Rows: list.Map(wording.Chunks(alphabet, 1), func(letter string) modules.Row {
		return modules.Row{Value: codesOf(letter)}
	})}
	letterNumbers = say("Letters as numbers: %s.", wording.List([]byte(alphabet), " ", func(_ int, letter byte) string { return numbered(letter) }))
)

var (
	binaryStep = step{
		name: "binary", title: "Step 1, Binary Code Retrieval",
		task:   "Read page 2's top screen and then its right one. Replace each letter with its bits, keep every 0, and run them all together.",
		more:   []modules.Paragraph{codesTable},
		figure: func() string { return codesFigure("Each letter's bits", alphabet) },
	}
	keystringStep = step{
		name: "keystring", title: "Step 1, Obtaining Keys",
		task: "Read the words of page 3's top screen and then its right one. Write each letter down only the first time that you meet it. " +
			"That puts all 26 letters in a new order, the keystring.",
	}
	matrixStep = step{
		name: "matrix", title: "Step 2, Red Huffman Cipher, first half",
		task: "Go through the bits once, from the left. Start with two codes, called leaves: 0 and 1. Read bits until they spell a leaf, " +
			"and split that leaf: 01 becomes 010 and 011. Repeat until there are 10 leaves. Sort them as a dictionary would, " +
			"and number them 0 to 9. The next 18 leaves that you read are digits. Pair them into 9 numbers, in 3 rows of 3.",
		more: []modules.Paragraph{{Text: "For example, the bits 0111... first split 0, which leaves 00 01 1. Then they split 1, which leaves 00 01 10 11, " +
			"and then 11. Keep your leaves and your place in the bits for the next step."}},
	}
	keywordStep = step{
		name: "keyword", title: "Step 2, Red Huffman Cipher, second half",
		task: "After the matrix's 18 digits, go back to splitting each leaf that you read, until your 10 leaves are 26. " +
			"Sort them as a dictionary would, and give them the keystring's letters in order. " +
			"The bits that remain spell a keyword of 4 to 8 letters, and then one letter several times, which you drop.",
	}
	rgbaStep = step{
		name: "rgba", title: "Step 3, RGBA Decomposition",
		task: `A colour is a level (- 0 +) in each of the channels R, G and B. The key is the keyword without repeats, and the unused letters A to Z: ` +
			`after it if page 1 says "MODULE ID:", else before it.`,
		more: []modules.Paragraph{
			say("Page 4's LEDs each name a channel, and its level in one skipped colour: - 0 + is %s.", channelLEDsText()),
			{Text: "Count through the colours from ---, with the first LED's channel changing fastest and the third's slowest. " +
				"Give the key's letters to all but the skipped one."},
			{Text: "Turn page 1's letters into six colours, abcdef. Page 4's top lines are for R G B, " +
				"but for G B R with 1, 4, 7... ports, and for B R G with 2, 5, 8..."},
			say("Do each line's moves in turn, to its channel alone: %s.", transformationsText()),
			{Text: "Combine each colour with its LED on page 3, channel by channel. Page 4's right lines name the operators, one a colour, " +
				"and then over again. The key turns the results into 6 letters."},
			{Text: "Results for " + strings.Join(levelPairs, " ") + ", in either order:", Rows: list.Map(operators, func(o operator) modules.Row {
				return modules.Row{Key: o.called, Value: wording.List(levelPairs, " ", func(_ int, pair string) string { return o.result(pair) })}
			})},
			{Text: "In RGB:", Drawn: true, Rows: list.Map(colourNames, func(name string) modules.Row {
				return modules.Row{Value: name + " " + namedColour(name).signs()}
			})},
		},
		edgework: func(e modules.Edgework, _ int) modules.Paragraph {
			return say("The bomb has %s.", wording.Count(len(e.Ports()), "port", "ports"))
		},
		figure: paletteFigure,
	}
	determinantStep = step{
		name: "determinant", title: "Step 4, Hill Cipher, first part",
		task: "Call the matrix's numbers a to i, row by row. Its determinant X is " + determinantFormula + ", modulo 26, where aei is a×e×i. " + moduloRule,
	}
	inverseStep = step{
		name: "inverse", title: "Step 4, Hill Cipher, second part",
		task: "Find the Y for which the determinant X times Y is 1 modulo 26. With the matrix as a to i, its adjugate is, row by row, " +
			strings.Join(adjugateFormulas, ", ") + ". The inverse is each of those 9 numbers times Y, modulo 26. " + moduloRule,
		more: []modules.Paragraph{say("From X to Y: %s.", inversesText())},
	}
	wordStep = step{
		name: "word", title: "Step 4, Hill Cipher, last part",
		task: "Turn the 6 letters from rgba into numbers (A is 1, Y is 25, Z is 0), in two groups of three. Multiply a row of the inverse by the first group, " +
			"number by number, and add up: modulo 26, that is a letter. The three rows give three letters of an English word, " +
			"and the second group gives the rest.",
		more: []modules.Paragraph{letterNumbers},
	}
	unlockStep = step{
		name: "unlock", title: "Final Step",
		task: "The module must be unlocked while the clock's seconds end in the right digit. To find the digit, add up the parts, " +
			"and add or take away 10s until the sum is from 0 to 9. " +
			"Page 1's right screen has the module ID, and then a strike counter whose wording picks one part.",
		more: []modules.Paragraph{{Text: "The parts:", Rows: list.Map(unlockParts, func(p unlockPart) modules.Row {
			return modules.Row{Value: p.rule + wording.Optional(p.counter != "", fmt.Sprintf(", if the counter is like %q", p.counter))}
		})}},
		edgework: func(e modules.Edgework, fair int) modules.Paragraph {
			return say(`The serial is %s. Lit indicators: %s. Unlit: %s. The bomb has %s, %s, %s, and %s with "fair" in the name.`,
				e.Serial, orNone(e.Lit), orNone(e.Unlit), wording.Batteries(e), wording.Count(e.Holders, "holder", "holders"),
				wording.Count(len(e.Plates), "port plate", "port plates"), wording.Count(fair, "module", "modules"))
		},
	}

	steps = []step{binaryStep, keystringStep, matrixStep, keywordStep, rgbaStep, determinantStep, inverseStep, wordStep, unlockStep}
)

func orNone(labels []string) string { return cmp.Or(strings.Join(labels, ", "), "none") }

// codesOf pairs each letter with its bits.
func codesOf(letters string) string {
	return wording.List(wording.Chunks(letters, 1), " ", func(_ int, letter string) string { return letter + "=" + binaryCode(letter) })
}

func numbered(letter byte) string { return fmt.Sprintf("%c=%d", letter, position(letter)) }

func channelLEDsText() string {
	return wording.List(slices.Collect(slices.Chunk(channelLEDs, len(levelSigns))), ", ", func(channel int, names []string) string {
		return fmt.Sprintf("%s for %c", strings.Join(names, " "), channelNames[channel])
	})
}

func transformationsText() string {
	return wording.List(transformations, ", ", func(_ int, name string) string {
		flip, moves := flips[name]
		if !moves {
			return name + " swaps - with +"
		}
		return name + " gives " + wording.List(flip[:], "", func(_, from int) string { return string(rune('a' + from)) })
	})
}

// levelPairs are all that an operator is applied to, since each operator is symmetric.
var levelPairs = []string{"--", "-0", "-+", "00", "0+", "++"}

func (o operator) result(pair string) string {
	return string(levelSigns[o.apply(strings.IndexByte(levelSigns, pair[0]), strings.IndexByte(levelSigns, pair[1]))])
}

func inversesText() string {
	var pairs []string
	for x := range len(alphabet) {
		if y, ok := multiplicativeInverse(x); ok {
			pairs = append(pairs, fmt.Sprintf("%d→%d", x, y))
		}
	}
	return strings.Join(pairs, ", ")
}

func (s step) rules() modules.Rules {
	return modules.Rules{Step: s.name, Paragraphs: append([]modules.Paragraph{{Text: s.task}}, s.more...), Figure: s.figure}
}

// rulesOn are the step's rules with one bomb's edgework.
func (s step) rulesOn(e modules.Edgework, fair int) modules.Rules {
	rules := s.rules()
	if s.edgework != nil {
		rules.Paragraphs = append(rules.Paragraphs, s.edgework(e, fair))
	}
	return rules
}

var moveRule = modules.Paragraph{Text: "The bot waits for the clock to end in your digit. A wrong digit or word strikes. Send " + moveForm}

// outline lists the steps. In submission it also says how to see the pages again.
func outline(hidden bool) []modules.Paragraph {
	return []modules.Paragraph{
		{Text: method},
		say(`Read the pages with !1 view all%s. Each has a top and a right screen, ";" parts a screen's lines, and LEDs are coloured lights.`,
			wording.Optional(hidden, ", once you have left submission by pressing outer")),
		say("Get each step's method with !1 rules STEP, in this order: %s.", wording.List(steps, ", ", func(_ int, s step) string { return s.name })),
		moveRule,
	}
}

func (f face) Rules(b *modules.Bomb) []modules.Rules {
	rules := []modules.Rules{{Paragraphs: outline(f.mode == locked || f.mode == entering)}}
	for _, s := range steps {
		rules = append(rules, s.rulesOn(b.Edgework, fairModules(namesOn(b))))
	}
	last := &rules[len(rules)-1]
	last.Paragraphs = append(last.Paragraphs, moveRule)
	return rules
}

func manual() []modules.Rules {
	chapters := []modules.Rules{{Title: "Outline", Paragraphs: outline(false)}}
	for _, s := range steps {
		chapter := s.rules()
		chapter.Title = s.title + " (" + s.name + ")"
		chapters = append(chapters, chapter)
	}
	return chapters
}
