package omegadestroyer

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

// Quiz asks every step of the lesson, for a t of the bot's choice. Where a step is too long for a
// phone, the bot does a part of it.
func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	r := &m.Round
	tc := r.teacher(b.Now, r.suggestion(b.Now).T)
	return modules.Quiz{
		Questions: []modules.Question{
			tc.kyberQuestion(readingsText(r.readings(tc.shown[0].t, len(tc.shown)))),
			tc.alphaQuestion(), tc.betaQuestion(), tc.omegaQuestion(), tc.timeDigitQuestion(),
			tc.rawQuestion(), tc.autokeyQuestion(), tc.bifidQuestion(), tc.enigmaQuestion(), tc.passwordQuestion(),
		},
		Moves: []string{tc.move()},
	}
}

const calculatorAdvice = "Use a calculator, and turn your phone sideways if it rounds."

// kyberQuestion spares chat the 72 subtractions that test each display both ways.
func (tc teacher) kyberQuestion(readings string) modules.Question {
	q := tc.question(kyberStep, 4, decimal(int64(tc.K)), "Ten steps lead to an 8-digit password. "+kyberStep.meaning,
		"Each reading is the timer t, then those four displays: "+readings)
	tests := modules.Paragraph{Text: fmt.Sprintf("The bot has tested each display both ways, by subtracting each reading from the next, twice over. "+
		"The right way gives four numbers that are at most %d apart.", mostDrift)}
	var backwards []int
	for pair := range 4 {
		worth := 8 >> pair
		shown, reversed := tc.bends(pair, kyber{}), tc.bends(pair, kyber{K: worth})
		result := "as shown " + wording.Integers(shown, " ") + ", backwards " + wording.Integers(reversed, " ")
		isBackwards := tc.hidden()&worth != 0
		if isSteady(shown) && isSteady(reversed) {
			result = "too close to call, but it is " + wording.Either(isBackwards, "backwards", "right as shown")
		}
		tests.Rows = append(tests.Rows, modules.Row{Key: "worth " + strconv.Itoa(worth), Value: result})
		if isBackwards {
			backwards = append(backwards, worth)
		}
	}
	q.Rules.Paragraphs = append(q.Rules.Paragraphs, tests,
		modules.Paragraph{Text: fmt.Sprintf("Add up the worth of each display whose right way is backwards. Then add 16*%d, which gives k.", tc.top())})
	q.Rules.Figure = tc.readingsFigure
	q.Reason = fmt.Sprintf("the backwards displays are worth %s, and 16*%d + %d = %d", wording.Integers(backwards, "+"), tc.top(), tc.hidden(), tc.K)
	return q
}

// mostDrift is how far carries from the pairs to its right can spread a display's bends.
const mostDrift = 3

// bends are the second differences of one display, modulo 100. Each is written as near to the
// first as it can be, so that a reader need not know that 99 is next to 0.
func (tc teacher) bends(pair int, k kyber) []int64 {
	values := list.Map(tc.shown, func(s sample) int64 { return valueOf(k.scramble(s.digits)[2*pair : 2*pair+2]) })
	bends, near := differences(differences(values)), int64(0)
	for i, bend := range bends {
		bends[i] = near + wrapped(bend-near+50)%100 - 50
		near = bends[0]
	}
	return bends
}

func isSteady(bends []int64) bool { return slices.Max(bends)-slices.Min(bends) <= mostDrift }

func (tc teacher) alphaQuestion() modules.Question {
	q := tc.question(alphaStep, 3, decimal(tc.Alpha), alphaStep.meaning, tc.alphaExercise().Method+" That is α.")
	q.Rules.Figure = tc.gapsFigure
	gaps := differences(tc.values())
	q.Reason = fmt.Sprintf("the gaps are %d and %d, and half of their difference is %d", gaps[0], gaps[1], tc.Alpha)
	return q
}

func (tc teacher) betaQuestion() modules.Question {
	q := tc.question(betaStep, 3, decimal(tc.Beta), betaStep.meaning, tc.betaExercise().Method)
	gap := differences(tc.values())[0]
	q.Reason = fmt.Sprintf("%d - %d = %d", gap, gap-tc.Beta, tc.Beta)
	return q
}

func (tc teacher) omegaQuestion() modules.Question {
	q := tc.question(omegaStep, 4, decimal(tc.Omega), omegaStep.meaning, tc.omegaExercise().Method,
		"A shortcut for a negative result: subtract its last 8 digits from 100,000,000. "+calculatorAdvice)
	t, raw := int64(tc.shown[0].t), tc.values()[0]
	rest := raw - tc.Alpha*t*t - tc.Beta*t
	q.Reason = fmt.Sprintf("%d - %d - %d = %d, and adding %d*100,000,000 gives %d", raw, tc.Alpha*t*t, tc.Beta*t, rest, (tc.Omega-rest)/modulus, tc.Omega)
	return q
}

func (tc teacher) timeDigitQuestion() modules.Question {
	q := tc.question(timeDigitStep, 4, strconv.Itoa(tc.timeDigit()), timeDigitStep.meaning, tc.timeDigitExercise().Method,
		"The primes to try are 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31 and 37. What is left after those is 1, or is itself the last divisor.")
	q.Form = "the digit"
	q.Read = func(typed string) (string, bool) {
		digit, possible := tc.readNumber(timeDigitStep, typed)
		return digit, possible && len(digit) == 1
	}
	q.Reason = fmt.Sprintf("%s = %d, which ends in %d", wording.Integers(tc.factors(), "+"), sum(tc.factors()), tc.timeDigit())
	return q
}

func (tc teacher) rawQuestion() modules.Question {
	q := tc.digitsQuestion(rawStep, 3, tc.raw, rawStep.meaning+fmt.Sprintf(" The bot picks t=%d, which ends in x.", tc.t),
		tc.rawExercise().Method+" "+calculatorAdvice)
	t := int64(tc.t)
	q.Reason = fmt.Sprintf("the sum is %d, which ends in %s", (tc.Alpha*t+tc.Beta)*t+tc.Omega, tc.raw)
	return q
}

// autokeyQuestion asks only the last of MWYTH's five passes.
func (tc teacher) autokeyQuestion() modules.Question {
	pass, start, name := tc.alphas[len(tc.alphas)-1], tc.Alpha, "α"
	meaning := autokeyStep.meaning
	if tc.mwyth() {
		start, name = int64(tc.Pains[3]), "P4"
		meaning += fmt.Sprintf(" %s The PAINs are %s. The bot has done all but the last pass.", autokeyStep.pains, wording.Integers(tc.Pains[:], " "))
	}
	q := tc.digitsQuestion(autokeyStep, 4, pass.output, meaning, pass.method(start)+" The 8 results are the answer.")
	q.Rules.Figure = func() string {
		return autokeyFigure("digits", pass.input, modules.Row{Key: name, Value: decimal(start)})
	}
	q.Reason = fmt.Sprintf("the key grows to %s, and %s plus that key, with no carrying, is %s", pass.key, pass.input, pass.output)
	return q
}

// bifidQuestion gives the coordinates in MWYTH, where the PAINs bring 16 more sums.
func (tc teacher) bifidQuestion() modules.Question {
	pass := tc.beta
	method := tc.bifidExercise().Method
	if tc.mwyth() {
		method = fmt.Sprintf("The grid is %s. The bot has written %s as coordinates, in 4 rows of 4: %s.%s%s",
			wording.Grouped(pass.grid, 3, " / "), tc.alphaOutput(), wording.Grouped(pass.positions, 4, " / "), tc.quartersMethod(), mixingMethod)
	}
	q := tc.digitsQuestion(bifidStep, 6, pass.output, bifidStep.meaning+" A / starts a new row.", method,
		fmt.Sprintf("So each column of the 4 by 4 square gives two digits of the answer. "+
			"The grid's columns and rows count from 0 at the top left: the pair 21 would be %c.", pass.grid[5])+
			wording.Optional(tc.mwyth(), " Modulo 3 means the remainder after dividing by 3."))
	q.Rules.Figure = tc.bifidFigure
	q.Reason = fmt.Sprintf("the rows are %s, so the columns read %s", wording.Grouped(pass.shifted, 4, " / "), wording.Grouped(pass.transposed, 2, " "))
	return q
}

// enigmaQuestion asks only the last digit. Someone who works the whole cipher from the manual may
// give all 8 digits, by either reading of the reflector.
func (tc teacher) enigmaQuestion() modules.Question {
	const last = passwordLength - 1
	machine, trace := tc.omega.machines[last], tc.omega.traces[last]
	example := machine.trace(addDigits(trace[0], '1'), wiredToPlain)
	q := tc.question(enigmaStep, 5, tc.omega.output[last:],
		fmt.Sprintf("%s The bot has sent all of %s through but its last digit, and got %s so far.", enigmaStep.meaning, tc.beta.output, tc.omega.output[:last]))
	q.Rules.Paragraphs = append(q.Rules.Paragraphs,
		modules.Paragraph{
			Text: fmt.Sprintf("Start with %c. In each line, find your digit left of the →, and take the digit in the same place right of it to the next line.", trace[0]),
			Rows: machine.lines(),
		},
		modules.Paragraph{Text: "For example, " + example[:1] + " would go " + wording.Grouped(example, 1, ">") + ". What does " + trace[:1] + " end as?"})
	q.Rules.Figure = func() string { return machine.figure("Example: "+example[:1]+" down green, up orange", example) }
	q.Form = "the digit"
	q.Read = func(typed string) (string, bool) {
		digits := tc.readDigits(enigmaStep, typed)
		if len(digits) == passwordLength {
			digits = strings.TrimPrefix(digits, tc.omega.output[:last])
		}
		return digits, len(digits) == 1 || len(digits) == passwordLength
	}
	q.Right = func(answer string) bool {
		return answer == tc.omega.output[last:] || answer == tc.otherOmega.output[last:] || answer == tc.otherOmega.output
	}
	q.Reason = fmt.Sprintf("it goes %s, so the cipher gives %s", wording.Grouped(trace, 1, ">"), tc.omega.output)
	return q
}

// lines pair each row in which a digit is found with the row that is read next, since chat cannot
// set rows under each other.
func (e *enigma) lines() (lines []modules.Row) {
	rows := []string{e.plugboard}
	for _, w := range []wheel{e.top, e.middle, e.bottom, e.reflector} {
		rows = append(rows, w.wired(), w.plain())
	}
	for _, w := range []wheel{e.bottom, e.middle, e.top} {
		rows = append(rows, w.plain(), w.wired())
	}
	for pair := range slices.Chunk(append(rows, e.plugboard), 2) {
		lines = append(lines, modules.Row{
			Key:   string(rune('A' + len(lines))),
			Value: wording.Grouped(pair[0], 5, " ") + " → " + wording.Grouped(pair[1], 5, " "),
		})
	}
	return lines
}

// passwordQuestion gives k*t*ω, which has more digits than a phone's calculator shows.
func (tc teacher) passwordQuestion() modules.Question {
	product := int64(tc.K) * int64(tc.t) * tc.Omega % modulus
	q := tc.digitsQuestion(passwordStep, 4, tc.password, passwordStep.meaning,
		fmt.Sprintf("k*t*ω is %d*%d*%d, and the bot has found its last 8 digits. Work out %s + %d*%d + %s. Keep the last 8 digits, with any leading zeros. %s",
			tc.K, tc.t, tc.Omega, tc.omega.output, tc.Alpha, tc.Beta, eightDigits(product), calculatorAdvice))
	q.Verbs = append(q.Verbs, "submit", "press")
	q.Right = func(answer string) bool { return slices.Contains(tc.passwords(), answer) }
	q.Reason = fmt.Sprintf("the sum is %d, and the bot submits its last 8 digits at t=%d", valueOf(tc.omega.output)+tc.Alpha*tc.Beta+product, tc.t)
	return q
}

// question asks for a number.
func (tc teacher) question(s step, minutes int, answer string, texts ...string) modules.Question {
	return modules.Question{
		Step:   s.name,
		Time:   time.Duration(minutes) * time.Minute,
		Rules:  modules.Rules{Step: s.name, Paragraphs: paragraphs(texts...)},
		Form:   "the number",
		Verbs:  s.labels(),
		Read:   func(typed string) (string, bool) { return tc.readNumber(s, typed) },
		Right:  func(read string) bool { return read == answer },
		Answer: answer,
	}
}

// mostZerosDropped is how many leading zeros an answer may lack, as a calculator shows it. A
// shorter number is chatter.
const mostZerosDropped = 3

// digitsQuestion asks for 8 digits.
func (tc teacher) digitsQuestion(s step, minutes int, answer string, texts ...string) modules.Question {
	q := tc.question(s, minutes, answer, texts...)
	q.Form = "the 8 digits"
	q.Read = func(typed string) (string, bool) {
		digits := tc.readDigits(s, typed)
		return eightDigits(valueOf(digits)), passwordLength-mostZerosDropped <= len(digits) && len(digits) <= passwordLength
	}
	return q
}

func (tc teacher) readNumber(s step, typed string) (number string, possible bool) {
	digits := tc.readDigits(s, typed)
	return decimal(valueOf(digits)), digits != "" && len(digits) <= passwordLength
}

// readDigits finds the digits of an answer, which may be spelled like a move that submits them at
// the bot's t. It is empty for anything else.
func (tc teacher) readDigits(s step, typed string) (digits string) {
	words, _ := splitWords(s.unlabelled(typed))
	timed := false
	for _, w := range words {
		switch {
		case w.role == number && !timed:
			digits += w.text
		case w.role == number && grammar.Value(w.text) == tc.t:
			timed = false
		case w.role == timing:
			timed = true
		case w.button != topRight && w.text != "ez":
			return ""
		}
	}
	return wording.Optional(!timed, digits)
}
