package omegadestroyer

import (
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// step is one value on the way to the password. The rules, the hints and a party's questions all
// describe the step with these texts.
type step struct {
	// name is that of the step's Exercise, and symbol is how the manual writes the value.
	name, symbol string
	// source is where the manual has the step, and brief is its line in the list of steps.
	source, brief string
	// meaning says what the value is, and method how to find it on any puzzle.
	meaning string
	method  []modules.Paragraph
	// pains says what MWYTH changes in the method.
	pains string
}

var allSteps = []step{kyberStep, alphaStep, betaStep, omegaStep, timeDigitStep, rawStep, autokeyStep, bifidStep, enigmaStep, passwordStep}

const quadraticSource = "Section 2 and Appendix OM-G-D, Tip Set Alpha"

var kyberStep = step{
	name: "k", symbol: "k", source: "Section 2 and Appendix OM-G-D, Tip Set Beta", brief: "which pairs are backwards",
	meaning: "The KYBER k is 16 times the top display, plus a hidden number from 1 to 14. " +
		"The four main displays are worth 8, 4, 2 and 1, and those that show their two digits backwards add up to the hidden number.",
	method: paragraphs(
		"Get 6 readings with !1 watch, all of one KYBER. Take the last pair of each. Subtract each from the next (add 100 if negative), "+
			"then do the same to the results. Try it with the pairs backwards too: the right way gives four equal numbers.",
		"Keep that way, and test the last two pairs as one number (add 10,000 if negative), then three (add 1,000,000), then all four (add 100,000,000). "+
			"If both ways pass, keep both for now. If two choices pass to the end, watch again.",
		"Once you know α, β and ω, a new k is quick: work out R_v for one reading's t, and see which pairs the reading has backwards."),
}

var alphaStep = step{
	name: "alpha", symbol: "α", source: quadraticSource, brief: "α in R_v = αt² + βt + ω",
	meaning: "With no pair backwards, a reading is the raw value R_v: the last 8 digits of αt² + βt + ω. " +
		"From one t to the next R_v grows by a gap, and each gap is 2α more than the one before.",
	method: paragraphs("Take R_v at three t in a row. Subtract each from the next to get two gaps, adding 100,000,000 to a negative one. " +
		"Subtract the first gap from the second, and halve the result. α is from 1 to 9999."),
}

var betaStep = step{
	name: "beta", symbol: "β", source: quadraticSource, brief: "β",
	meaning: "From t to t+1 the raw value R_v grows by α*(2t + 1) + β, so one such gap and α give β. As a check, β has 5 to 7 digits, and none is 0 or 9.",
	method: paragraphs("Subtract R_v at some t from R_v at t+1, adding 100,000,000 if that is negative. " +
		"Then subtract α*(2t + 1), using the earlier t."),
}

var omegaStep = step{
	name: "omega", symbol: "ω", source: quadraticSource, brief: "ω",
	meaning: "ω is what remains of any raw value R_v without αt² and βt. It always has 8 digits.",
	method: paragraphs("Take R_v at some t, and subtract α*t*t and β*t from it. " +
		"Then add 100,000,000 as many times as it takes to make the result positive."),
}

var timeDigitStep = step{
	name: "x", symbol: "x", source: "Section 3", brief: "the digit that t must end in",
	meaning: "A password only works when the timer t ends in x, a digit that comes from k's prime factors.",
	method:  paragraphs("Divide k" + factoringRule),
}

const factoringRule = " by 2 as often as it goes, then by 3, 5, 7 and each further prime, until 1 is left. " +
	"Add up every divisor that you used, repeats too, and add 1 more. Keep the last digit. For 60, that is 2+2+3+5+1 = 13, giving 3."

var rawStep = step{
	name: "raw", symbol: "R_v", source: "Section 2", brief: "R_v at such a t",
	meaning: "The password starts from the raw value R_v at the t when it will be submitted, with no pair backwards.",
	method: paragraphs("Choose a t that ends in x, and use that t from here on. Work out α*t*t + β*t + ω. " +
		"Keep the last 8 digits, with any leading zeros."),
}

var autokeyStep = step{
	name: "autokey", symbol: "autokey", source: "Section 3.1, Alpha Cipher", brief: "cipher 1",
	meaning: "The first cipher adds a key to R_v digit by digit, with no carrying. The key is α, followed by the cipher's own output.",
	method: paragraphs("Write α under the start of R_v. In each column, add the two digits and keep the last digit. " +
		"Put each result on the end of the key too, and go on to the eighth column. With α=95, 1234 gives 0731."),
	pains: "MWYTH runs the cipher four more times, each on the last result, with each PAIN in turn in place of α.",
}

var bifidStep = step{
	name: "bifid", symbol: "bifid", source: "Section 3.2, Beta Cipher", brief: "cipher 2",
	meaning: "The second cipher turns digits into places in a 3 by 3 grid, mixes the coordinates, and turns them back into digits.",
	method: paragraphs(gridRule,
		"Write each digit of autokey's result as its column and then its row, counting from 0 at the top left. A digit not in the grid is 00. "+
			"Set these 16 coordinates in 4 rows of 4. Read down each column in turn, two at a time, and look up each pair in the grid as a column and row."),
	pains: "In MWYTH, before you read down, add the PAINs' tens digits to the square's quarters (top left, top right, bottom left, bottom right), " +
		"and keep each remainder after dividing by 3.",
}

const gridRule = "Fill the grid in reading order with β's digits, then 1 to 8, skipping repeats. The last cell is 9 if k is 1000 or more, otherwise 0."

var enigmaStep = step{
	name: "enigma", symbol: "C_v", source: "Section 3.3, Omega Cipher", brief: "cipher 3",
	meaning: "The third cipher sends each digit through a machine that ω sets up: a plugboard, three rotors and a reflector.",
	method: []modules.Paragraph{
		{Text: "The plugboard is 0123456789, with ω's first digit and that digit minus 1 swapped. " +
			"ω's next four digits pick the layouts of the reflector and the bottom, middle and top rotors. For a layout already taken, use the lowest free one."},
		{Text: "Each of those four is its layout's wired row over the plain row 0123456789. A rotor has a * on the plain digit that is its layout's number. " +
			"Rotate both rows of the bottom, middle and top rotors left until their plain rows start with ω's digits 6, 7 and 8."},
		{Text: "Wired rows by layout:", Rows: layoutRows()},
		{Text: "Find each digit of bifid's result in the plugboard, which gives a column. For top, middle, bottom and reflector in turn, " +
			"read the wired row in your column, and move to that digit's column in the plain row. Then for bottom, middle and top, " +
			"read the plain row, and move to that digit in the wired row. Write down the plugboard's digit in your column."},
		{Text: turningRule},
	},
	pains: "In MWYTH, before the first digit, rotate the reflector, bottom, middle and top left by the four PAINs' ones digits, in that order.",
}

const turningRule = "After each digit, rotate the top rotor's two rows left by 1. If its * was leftmost, the middle turns too. " +
	"If the middle's * was leftmost, all three turn instead."

func layoutRows() (rows []modules.Row) {
	for layout, wired := range wiredRows {
		rows = append(rows, modules.Row{Key: strconv.Itoa(layout), Value: wired})
	}
	return rows
}

var passwordStep = step{
	name: "password", symbol: "F_v", source: "Section 4", brief: "a last sum",
	meaning: "The password F_v is the last 8 digits of C_v + α*β + k*t*ω, where C_v is the enigma's output.",
	method:  paragraphs(roundingAdvice+" Keep any leading zeros.", submitAdvice),
}

const roundingAdvice = "k*t*ω can have 15 digits, which some calculators round, so keep only the last 8 digits of each product as you go."

// hint is the step's first hint in practice.
func (s step) hint(more string) string {
	return s.source + ". " + s.meaning + wording.Optional(more != "", " "+more)
}

// labels are what a player may type before the step's value.
func (s step) labels() []string { return list.Unique([]string{s.name, strings.ToLower(s.symbol)}) }

func (s step) unlabelled(typed string) string {
	value, _ := grammar.After(typed, s.labels()...)
	return strings.TrimLeft(value, "= ")
}

func paragraphs(texts ...string) []modules.Paragraph {
	return list.Map(texts, func(text string) modules.Paragraph { return modules.Paragraph{Text: text} })
}
