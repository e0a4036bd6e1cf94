package unfaircipher

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const method = "The screen's 12 letters hide four instructions, and each instruction names a button to press. " +
	"Make three keys and an offset from the bomb and the display, undo a shift of the alphabet and two Playfair ciphers, " +
	"and then press the four buttons in order. It takes about 15 minutes."

const moveForm = "!1 press BUTTON; BUTTON at TIME"

// step is one value on the way to the presses. Its wording serves the hints, the rules, the manual
// and a party's questions.
type step struct {
	name, title string
	// task says how the value is found. A hint quotes it.
	task string
	// more are the tables and further rules that the task needs.
	more []modules.Paragraph
	// seen spells out what the step takes from the display and the edgework. It may be nil.
	seen func(puzzle) modules.Paragraph
}

func say(format string, values ...any) modules.Paragraph {
	return modules.Paragraph{Text: fmt.Sprintf(format, values...)}
}

var (
	letterNumbers = modules.Paragraph{Text: "Letters as numbers: " + wording.List([]rune(alphabet), " ", func(i int, c rune) string {
		return fmt.Sprintf("%c=%d", c, i+1)
	}) + "."}
	squareRule = modules.Paragraph{Text: "A key's square is 5 rows of 5 letters: the key and then the alphabet, with no letter twice. J counts as I everywhere."}
	pressRule  = modules.Paragraph{Text: "The buttons are r (red), g (green), b (blue), inner and outer. " +
		`After a timed button write "at" and then two digits for the seconds, or one for their last digit. The bot waits for that time.`}
	bobRule = modules.Paragraph{Text: "With exactly 2 batteries and a lit BOB as the only indicator, BOB's press is the last."}
)

// moves says what Playfair does to a pair of letters.
func (way direction) moves() string {
	return fmt.Sprintf("If a pair is in one row, take the letter %s each. If it is in one column, take the letter %s each. Both wrap round. "+
		"Otherwise, for each letter take the one in its own row and its partner's column.",
		wording.Either(way == encrypt, "right of", "left of"), wording.Either(way == encrypt, "below", "above"))
}

var (
	numberStep = step{
		name: "number", title: "The serial as a number",
		task: "If the serial starts with a letter from T to Z, drop that letter. Write each other letter as its number, from A = 1, keep the digits, " +
			"and run them all together. If the whole serial's 4th or 5th character is A, E, I, O or U, drop the number's last digit.",
		more: []modules.Paragraph{letterNumbers},
		seen: func(p puzzle) modules.Paragraph { return say("The serial is %s.", p.Edgework.Serial) },
	}
	hexStep = step{
		name: "hex", title: "That number in hexadecimal",
		task: "Divide the number by 16, note the remainder, and go on with the whole part until it is 0. Write the remainders, last one first, " +
			"with A B C D E F for 10 to 15. On a calculator, the part after the point times 16 is the remainder. A hex converter will do it too.",
	}
	keyAStep = step{
		name: "keya", title: "Key A",
		task: "Turn the hexadecimal into letters, from the left. A to F stay. Two digits in a row that make 10 to 26 become that one letter. " +
			"Any other digit becomes its own letter, and 0 becomes nothing. " +
			"Then add a letter each for the ID, the number of port plates and the number of battery holders, but none for a 0.",
		more: []modules.Paragraph{letterNumbers},
		seen: func(p puzzle) modules.Paragraph {
			return say("The ID is %d. The bomb has %s.", p.ID, p.platesAndHolders())
		},
	}
	keyBStep = step{
		name: "keyb", title: "Key B",
		task: "Look up the weekday and the month of the display's date, not today's.",
		seen: func(p puzzle) modules.Paragraph {
			rows := list.Map(weekdays, func(weekday string) modules.Row { return modules.Row{Key: weekday, Value: keyB(weekday, p.Month)} })
			return modules.Paragraph{Text: fmt.Sprintf("The date is %s. Key B in %s:", p.date(), p.Month), Rows: rows}
		},
	}
	keyCStep = step{
		name: "keyc", title: "Key C",
		task: "Cut Key A into pairs, with I for any J. X replaces the second letter of a doubled pair, and joins a lone last letter. " +
			"Change each pair in Key B's square.",
		more: []modules.Paragraph{squareRule, {Text: encrypt.moves()}},
	}
	offsetStep = step{
		name: "offset", title: "The offset",
		task: fmt.Sprintf("Add up the bomb's parts, which may come to less than 0. Double the sum if there is no port. "+
			"Then, with %d or more modules, halve it and drop any half.", largeBomb),
		more: []modules.Paragraph{{Text: "For each", Rows: list.Map(offsetTerms(modules.Edgework{}), func(t term) modules.Row {
			return modules.Row{Key: t.what, Value: fmt.Sprintf("%+d", t.each)}
		})}},
		seen: func(p puzzle) modules.Paragraph {
			e := p.Edgework
			return say("The serial is %s, and the vowels are A E I O U. The bomb has %s, %s, %d lit and %d unlit indicators, and %s. Its ports: %s.",
				e.Serial, wording.Count(p.Modules, "module", "modules"), wording.Batteries(e), len(e.Lit), len(e.Unlit),
				wording.Count(len(e.Plates), "port plate", "port plates"), orNone(e.Ports()))
		},
	}
	shiftedStep = step{
		name: "shifted", title: "The shift undone",
		task: "Move each of the screen's letters back through the alphabet by the offset, or forward if the offset is negative. A comes after Z.",
		more: []modules.Paragraph{letterNumbers},
		seen: func(p puzzle) modules.Paragraph { return say("The screen is %s.", p.Screen) },
	}
	middleStep = step{
		name: "middle", title: "Key C undone",
		task: "Cut the shifted letters into pairs, and change each pair in Key C's square. The result is still no word.",
		more: []modules.Paragraph{squareRule, {Text: decrypt.moves()}},
	}
	instructionsStep = step{
		name: "instructions", title: "Key A undone",
		task: "Cut the middle letters into pairs, and change each pair in Key A's square. An X in the result repeats the letter before it. " +
			"That gives four instructions of three letters, out of " + strings.Join(instructions, " ") + ".",
		more: []modules.Paragraph{squareRule, {Text: decrypt.moves()}},
	}
	answerStep = step{
		name: lesson.Answer, title: "The presses",
		task: `Each instruction in turn is one press, in stages 1 to 4. "Mod" means the remainder after dividing, the seconds are the clock's, ` +
			"and a colour is any press of r, g or b.",
		more: []modules.Paragraph{meaningsOf(instructions), bobRule, pressRule},
		seen: func(p puzzle) modules.Paragraph {
			return say("The ID is %d. The bomb has %s and %s. Lit indicators: %s. Unlit: %s.", p.ID,
				wording.Count(p.Strikes, "strike", "strikes"), wording.Batteries(p.Edgework), orNone(p.Edgework.Lit), orNone(p.Edgework.Unlit))
		},
	}

	steps = []step{numberStep, hexStep, keyAStep, keyBStep, keyCStep, offsetStep, shiftedStep, middleStep, instructionsStep, answerStep}
)

func orNone(names []string) string { return cmp.Or(strings.Join(names, ", "), "none") }

// meaningsOf is the table's rows for some instructions.
func meaningsOf(names []string) (table modules.Paragraph) {
	for _, m := range meanings {
		asked := list.Filter(m.names, func(name string) bool { return slices.Contains(names, name) })
		if asked != nil {
			table.Rows = append(table.Rows, modules.Row{Key: strings.Join(asked, ", "), Value: withoutValues.Replace(m.rule)})
		}
	}
	return table
}

func (s step) paragraphs() []modules.Paragraph {
	return append([]modules.Paragraph{{Text: s.task}}, s.more...)
}

// rules are the step's for one display.
func (s step) rules(p puzzle) modules.Rules {
	rules := modules.Rules{Step: s.name, Paragraphs: s.paragraphs()}
	if s.seen != nil {
		rules.Paragraphs = append(rules.Paragraphs, s.seen(p))
	}
	return rules
}

var (
	outline = []modules.Paragraph{{Text: method}, {
		Text: "Get each step's method with !1 rules STEP, in this order: " + wording.List(steps, ", ", func(_ int, s step) string { return s.name }) + ".",
	}}
	moveRule = modules.Paragraph{Text: "A wrong press strikes, and goes back to stage 1. Send one press or all four, as " + moveForm}
)

func (f face) Rules(b *modules.Bomb) []modules.Rules {
	p := f.puzzle
	p.Edgework = b.Edgework
	rules := []modules.Rules{{Paragraphs: slices.Concat(outline, []modules.Paragraph{moveRule})}}
	for _, s := range steps {
		rules = append(rules, s.rules(p))
	}
	last := &rules[len(rules)-1]
	last.Paragraphs = append(last.Paragraphs, moveRule)
	return rules
}

func manual() []modules.Rules {
	chapters := []modules.Rules{{Title: "Outline", Paragraphs: slices.Concat(outline, []modules.Paragraph{moveRule})}}
	for _, s := range steps {
		chapter := modules.Rules{Step: s.name, Title: s.title + " (" + s.name + ")", Paragraphs: s.paragraphs()}
		if s.name == keyBStep.name {
			chapter.Paragraphs = append(chapter.Paragraphs, modules.Paragraph{Rows: list.Map(months, keysBIn)})
		}
		chapters = append(chapters, chapter)
	}
	return chapters
}

func keysBIn(month string) modules.Row {
	return modules.Row{Key: month, Value: wording.List(weekdays, ", ", func(_ int, weekday string) string { return weekday + " " + keyB(weekday, month) })}
}
