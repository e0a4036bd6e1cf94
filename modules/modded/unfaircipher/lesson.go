package unfaircipher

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
	s, pressed := m.pending(b)
	exercises := slices.Concat(s.keyExercises(b.Index+1), s.screenExercises(), []modules.Exercise{s.answerExercise(pressed, b.Index+1)})
	return modules.Lesson{Exercises: exercises, Move: "press " + moveFor(s.remaining(pressed, asWritten))}, nil
}

// exercise names every slip that gives a value, since short values often have several.
func (s step) exercise(method string, values []string, usual ...lesson.Slip) modules.Exercise {
	return modules.Exercise{
		Name: s.name, Section: s.title + ". " + s.task, Method: method, Values: list.Unique(values),
		Slip: func(value string) string { return lesson.TraceAll(value, values, usual) },
	}
}

// withSquare adds a Playfair step's square to it, as text and as a figure.
func withSquare(e modules.Exercise, name, key string, way direction) modules.Exercise {
	e.Section += " " + squareRule.Text
	e.Method += fmt.Sprintf(" Key %s's square is %s. %s", name, rows(key), way.moves())
	e.Figure = func() string { return squareFigure(name, key, way) }
	return e
}

// playfairSlips are those of any Playfair step.
func playfairSlips(text, key string, way direction) []lesson.Slip {
	grid := square(key)
	corners := wording.List(wording.Chunks(playfair(text, key, way), 2), "", func(_ int, pair string) string {
		first, second := strings.IndexByte(grid, pair[0]), strings.IndexByte(grid, pair[1])
		return wording.Either(first/side == second/side || first%side == second%side, pair, pair[1:]+pair[:1])
	})
	return []lesson.Slip{
		lesson.Usual("rows and columns moved along the wrong way", playfair(text, key, side-way)),
		lesson.Usual("each letter kept in its column, not its row", corners),
	}
}

// keyExercises take the module's number on the bomb, which is easily mistaken for its ID.
func (s solution) keyExercises(tag int) []modules.Exercise {
	serial, decimal := s.Edgework.Serial, func(n int64) string { return strconv.FormatInt(n, 10) }
	whole := asNumber(serial)
	if dividesByTen(serial) {
		whole /= 10
	}
	tagged, withBatteries := s.puzzle, s.puzzle
	tagged.ID, withBatteries.Edgework.Holders = tag, s.Edgework.Batteries
	return []modules.Exercise{
		numberStep.exercise(
			fmt.Sprintf("The serial is %s. Its first character %s. Write each letter of %s as its number, keep the digits, and run them together. "+
				"Its 4th and 5th characters are %s, so %s.", serial, wording.Either(trimmed(serial) == serial, "stays", "goes"), trimmed(serial), serial[3:5],
				wording.Either(dividesByTen(serial), "drop the last digit", "every digit stays")),
			lesson.Values(decimal(s.number)),
			lesson.Usual("the first letter not dropped", decimal(whole)),
			lesson.Usual("the last digit not dropped for the vowel", decimal(asNumber(trimmed(serial))))),
		hexStep.exercise(
			fmt.Sprintf("Divide %d by 16 again and again, down to 0. The remainders, last one first, are the digits. A calculator will do it too.", s.number),
			lesson.Values(speltHex(s.hex), s.hex),
			lesson.Usual("the remainders in the order they came", reversed(s.hex))),
		keyAStep.exercise(
			fmt.Sprintf("Read %s from the left. A to F stay. Two digits in a row that make 10 to 26 are one letter, any other digit is a letter "+
				"by itself, and 0 is nothing. Then add the letters for ID %d, %s; a count of 0 adds none.", speltHex(s.hex), s.ID, s.platesAndHolders()),
			lesson.Values(spelt(s.a), s.a, withoutJ(s.a)),
			lesson.Usual("the last letters not added", hexLetters(s.hex)),
			lesson.Usual("10 to 26 read as two letters", strings.Join(list.Map(wording.Chunks(s.hex, 1), hexLetters), "")+s.suffix()),
			lesson.Usual(tagSlip, tagged.keys().a),
			lesson.Usual("batteries counted instead of holders", withBatteries.keys().a)),
		s.keyBExercise(),
		withSquare(keyCStep.exercise(
			fmt.Sprintf("Key A is %s.", spelt(s.a)),
			lesson.Values(spelt(s.c), s.c),
			append(playfairSlips(s.a, s.b, encrypt), lesson.Usual("Key B encrypted under Key A", playfair(s.b, s.a, encrypt)))...), "B", s.b, encrypt),
		s.offsetExercise(),
	}
}

func reversed(text string) string {
	letters := []byte(text)
	slices.Reverse(letters)
	return string(letters)
}

func (s solution) keyBExercise() modules.Exercise {
	var usual []lesson.Slip
	for _, weekday := range weekdays {
		other := s.puzzle
		other.Weekday = weekday
		usual = append(usual, lesson.Usual("right for "+weekday, other.keys().b))
	}
	e := keyBStep.exercise(fmt.Sprintf("Use the date on the display, not today's: row %s, column %s.", s.Weekday, s.Month), lesson.Values(s.b), usual...)
	e.Figure = func() string { return monthFigure(s.Month) }
	return e
}

func (s solution) offsetExercise() modules.Exercise {
	e, holders := s.Edgework, s.Edgework
	holders.Batteries = e.Holders
	total := sum(offsetTerms(e))
	usual := func(clause string, offset int) lesson.Slip { return lesson.Usual(clause, strconv.Itoa(offset)) }
	return offsetStep.exercise("Add up: "+s.offsetSum()+".",
		lesson.Values(strconv.Itoa(s.offset), fmt.Sprintf("%+d", s.offset)),
		usual("every port counted, not every type", s.scaled(total-2*(len(e.Ports())-len(list.Unique(e.Ports()))))),
		usual("holders counted instead of batteries", s.scaled(sum(offsetTerms(holders)))),
		usual("the 10 for no battery left out", s.scaled(total-10*max(1-e.Batteries, 0))),
		usual("the sum not doubled or halved", total),
		usual("the sign the wrong way round", -s.offset))
}

func (s solution) screenExercises() []modules.Exercise {
	shifted := shiftedStep.exercise(
		fmt.Sprintf("The offset is %d, so move each letter of %s %s in the alphabet, wrapping between Z and A.",
			s.offset, s.Screen, s.shifting()),
		lesson.Values(s.underC), lesson.Usual("shifted the wrong way", shift(s.Screen, s.offset)))
	shifted.Figure = func() string { return shiftFigure(s.offset) }
	return []modules.Exercise{
		shifted,
		withSquare(middleStep.exercise("The pairs are "+pairs(s.underC)+".", lesson.Values(s.underA),
			append(playfairSlips(s.underC, s.c, decrypt), lesson.Usual("Key A used before Key C", playfair(s.underC, s.a, decrypt)))...), "C", s.c, decrypt),
		withSquare(instructionsStep.exercise("The pairs are "+pairs(s.underA)+".", lesson.Values(strings.Join(s.instructions, " "), s.plain),
			append(playfairSlips(s.underA, s.a, decrypt), lesson.Usual("Key B used for Key A", playfair(s.underA, s.b, decrypt)))...), "A", s.a, decrypt),
	}
}

func (s solution) answerExercise(pressed []string, tag int) modules.Exercise {
	left := s.remaining(pressed, asWritten)
	var usual []lesson.Slip
	for _, slip := range misreadings(tag) {
		for _, value := range spellings(s.remaining(pressed, slip.read)) {
			usual = append(usual, lesson.Usual(slip.clause, value))
		}
	}
	e := answerStep.exercise(wording.List(left, " ", func(_ int, next stage) string { return next.instruction + " is " + next.rule() + "." }), spellings(left), usual...)
	e.Section += " Write them like r; outer at 00 11 22 33 44 55; inner at 7." + wording.Optional(s.bobSolves(), " "+bobRule.Text)
	return e
}

// spellings are the usual ways to write a move, the manual's times in full first.
func spellings(left []stage) (moves []string) {
	const inFull, byName, byLastDigit = 0, 1, 2
	for _, style := range []int{inFull, byName, byLastDigit, byName | byLastDigit} {
		presses := list.Map(left, func(s stage) string {
			switch p := s.press(); {
			case style&byName != 0 && colourNames[p.button] != "":
				return colourNames[p.button]
			case style&byLastDigit != 0 && s.instruction == "MIT":
				return fmt.Sprint(p.button, " at ", p.seconds[0])
			default:
				return p.String()
			}
		})
		for _, move := range []string{strings.Join(presses, "; "), strings.Join(presses, " ")} {
			moves = append(moves, move, "press "+move)
		}
	}
	return moves
}
