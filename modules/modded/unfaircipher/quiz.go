package unfaircipher

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// A shorter key is not asked for, since "gg" or "lul" would be a possible answer.
const shortestAskedKey, longestKey = 4, 16

// Quiz asks for each step, and the bot lays out the squares. A step is left out if the display
// already has its value, or if its question or answer would spell something offensive.
func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	s, pressed := m.pending(b)
	left := s.remaining(pressed, asWritten)
	hexShown := !modules.Offensive(s.hex)
	keyAShown := !modules.Offensive(s.a) && len(s.a) >= shortestAskedKey
	var questions []modules.Question
	ask := func(wanted bool, q modules.Question) {
		if wanted {
			questions = append(questions, q)
		}
	}
	ask(true, s.numberQuestion())
	ask(hexShown, s.hexQuestion())
	ask(hexShown && keyAShown, s.keyAQuestion())
	ask(true, s.keyBQuestion())
	ask(keyAShown && !modules.Offensive(s.c), s.keyCQuestion())
	ask(true, s.offsetQuestion())
	ask(s.underC != s.Screen, s.shiftedQuestion())
	questions = append(questions, s.middleQuestion(), s.instructionsQuestion(), s.answerQuestion(left))
	return modules.Quiz{Questions: questions, Moves: []string{"press " + moveFor(left)}}
}

// withValues puts earlier values before a step's rules.
func withValues(values modules.Paragraph, rules modules.Rules) modules.Rules {
	rules.Paragraphs = slices.Insert(rules.Paragraphs, 0, values)
	return rules
}

func (s solution) numberQuestion() modules.Question {
	q := grammar.StepQuestion(numberStep.name, 2*time.Minute, "", grammar.Integer, strconv.FormatInt(s.number, 10))
	// Digits need no verb, and "number 1" is ordinary chat.
	q.Form, q.Verbs = "the NUMBER", nil
	q.Rules, q.Reason = numberStep.rules(s.puzzle), s.numberWorking()
	return q
}

func (s solution) hexQuestion() modules.Question {
	q := grammar.StepQuestion(hexStep.name, 4*time.Minute, "the result", readHex, s.hex)
	q.Rules = withValues(say("The number is %d.", s.number), hexStep.rules(s.puzzle))
	q.Reason = "The remainders, last one first, are " + hexDigits(s.hex)
	return q
}

func (s solution) keyAQuestion() modules.Question {
	q := grammar.StepQuestion(keyAStep.name, 3*time.Minute, "the letters", grammar.Letters(shortestAskedKey, longestKey), s.a, withoutJ(s.a))
	q.Rules = withValues(say("The hexadecimal is %s.", s.hex), keyAStep.rules(s.puzzle))
	q.Reason = fmt.Sprintf("%s gives %s, and ID %d, %s add %s", s.hex, hexLetters(s.hex), s.ID, s.platesAndHolders(), s.suffix())
	return q
}

func (s solution) keyBQuestion() modules.Question {
	choices := list.Map(weekdays, func(weekday string) string { return keyB(weekday, s.Month) })
	q := grammar.StepQuestion(keyBStep.name, 2*time.Minute, "the letters", func(value string) (string, bool) {
		key := strings.ToUpper(strings.ReplaceAll(value, " ", ""))
		return key, slices.Contains(choices, key)
	}, s.b)
	q.Rules, q.Choices = keyBStep.rules(s.puzzle), choices
	q.Reason = "That is the key for " + s.date()
	return q
}

func (s solution) keyCQuestion() modules.Question {
	q := grammar.StepQuestion(keyCStep.name, 5*time.Minute, "the letters", grammar.Letters(shortestAskedKey, longestKey), s.c)
	q.Rules = keyCStep.inSquare(say("Key A is %s.", s.a), "B", s.b, encrypt)
	q.Reason = changedPairs(s.a, s.c)
	return q
}

func (s solution) offsetQuestion() modules.Question {
	q := grammar.StepQuestion(offsetStep.name, 3*time.Minute, "the number, with its minus if it has one", grammar.Integer, strconv.Itoa(s.offset))
	q.Rules = offsetStep.rules(s.puzzle)
	counted := list.Filter(offsetTerms(s.Edgework), func(t term) bool { return t.count > 0 })
	q.Reason = "The parts are " + wording.List(counted, ", ", func(_ int, t term) string { return fmt.Sprintf("%d × %+d", t.count, t.each) }) + s.scaling()
	return q
}

func (s solution) shiftedQuestion() modules.Question {
	q := grammar.StepQuestion(shiftedStep.name, 3*time.Minute, "the 12 letters", readMessage, s.underC)
	table := list.Map(wording.Chunks(alphabet, 1), func(from string) modules.Row { return modules.Row{Value: from + "→" + shift(from, -s.offset)} })
	q.Rules = modules.Rules{
		Step: shiftedStep.name, Figure: func() string { return shiftFigure(s.offset) },
		Paragraphs: []modules.Paragraph{
			shiftedStep.seen(s.puzzle), {Text: shiftedStep.task}, {Text: fmt.Sprintf("The offset is %d, so:", s.offset), Rows: table, Drawn: true},
		},
	}
	q.Reason = fmt.Sprintf("Each letter of %s moves %s", s.Screen, s.shifting())
	return q
}

func (s solution) middleQuestion() modules.Question {
	q := grammar.StepQuestion(middleStep.name, 4*time.Minute, "the 12 letters", readMessage, s.underA)
	q.Rules = middleStep.inSquare(say("The shifted letters are %s.", pairs(s.underC)), "C", s.c, decrypt)
	q.Reason = changedPairs(s.underC, s.underA)
	return q
}

func (s solution) instructionsQuestion() modules.Question {
	q := grammar.StepQuestion(instructionsStep.name, 4*time.Minute, "the 12 letters", func(value string) (string, bool) {
		letters, possible := readMessage(value)
		return wording.Grouped(letters, 3, " "), possible
	}, strings.Join(s.instructions, " "), wording.Grouped(s.plain, 3, " "))
	q.Rules = instructionsStep.inSquare(say("The middle letters are %s.", pairs(s.underA)), "A", s.a, decrypt)
	q.Reason = changedPairs(s.underA, s.plain)
	return q
}

// inSquare is a Playfair step's rules, with the square laid out.
func (s step) inSquare(values modules.Paragraph, name, key string, way direction) modules.Rules {
	grid := modules.Paragraph{
		Text:  "Key " + name + "'s square, row by row" + wording.Optional(modules.Offensive(square(key)), ", with 1 for A and 26 for Z") + ":",
		Rows:  list.Map(strings.Split(rows(key), " / "), func(row string) modules.Row { return modules.Row{Value: row} }),
		Drawn: true,
	}
	return modules.Rules{
		Step: s.name, Figure: func() string { return squareFigure(name, key, way) },
		Paragraphs: []modules.Paragraph{values, {Text: s.task}, grid, {Text: way.moves()}},
	}
}

func changedPairs(from, to string) string {
	results := wording.Chunks(to, 2)
	return wording.List(wording.Chunks(from, 2), ", ", func(i int, pair string) string { return pair + "→" + results[i] })
}

// answerQuestion is the only one that the bomb's strikes change.
func (s solution) answerQuestion(left []stage) modules.Question {
	paragraphs := []modules.Paragraph{
		say("The instructions are %s.", strings.Join(s.instructions, " ")), {Text: answerStep.task}, meaningsOf(s.instructions),
	}
	if slices.Contains(s.instructions, "BOB") {
		paragraphs = append(paragraphs, bobRule)
	}
	return modules.Question{
		Step: answerStep.name, Time: 4 * time.Minute,
		Rules: modules.Rules{Step: answerStep.name, Paragraphs: append(paragraphs, answerStep.seen(s.puzzle), pressRule)},
		Form:  "press followed by all the buttons in order, each with its time if it has one", Verbs: []string{"press"},
		Read: func(typed string) (string, bool) {
			return readMove(grammar.ValueIn(typed, answerStep.name), s.bobSolves())
		},
		Right:  func(answer string) bool { return passes(answer, left) },
		Answer: moveFor(left),
		Reason: fmt.Sprintf("With ID %d and %s, ", s.ID, wording.Count(s.Strikes, "strike", "strikes")) +
			wording.List(left, ", ", func(_ int, next stage) string { return next.instruction + " is " + next.press().String() }),
	}
}
