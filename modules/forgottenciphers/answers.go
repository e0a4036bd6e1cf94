package forgottenciphers

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

func runTogether(value string) string { return strings.ToUpper(strings.Join(splitMove(value), "")) }

func joined(numbers []int, spell func(int) string) string {
	return strings.Join(list.Map(numbers, spell), " ")
}

func readBits(value string) (string, bool) {
	bits := runTogether(value)
	return bits, len(bits) >= askedLetters && strings.Trim(bits, "01") == ""
}

// readKeystring also takes a few letters too many or too few, which is the usual mistake.
func readKeystring(value string) (string, bool) {
	const leeway = 4
	letters := lettersOf(runTogether(value))
	return letters, len(alphabet)-leeway <= len(letters) && len(letters) <= len(alphabet)+leeway
}

func readWord(value string) (string, bool) {
	words := splitMove(value)
	if len(words) > 1 && slices.Contains([]string{"submit", "type", "spell"}, words[0]) {
		words = words[1:]
	}
	return grammar.Letters(wordLength, wordLength)(strings.Join(words, " "))
}

// numbersIn reads a matrix's top row or all of it, number by number.
func numbersIn(value string) (numbers []int, ok bool) {
	for _, word := range splitMove(strings.ReplaceAll(value, "/", " ")) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, len(numbers) == rowLength || len(numbers) == len(matrix{})
}

func readRows(value string) (string, bool) {
	numbers, ok := numbersIn(value)
	return joined(numbers, strconv.Itoa), ok
}

// readDigits is readRows for numbers of two digits each, which may be run together.
func readDigits(value string) (string, bool) {
	all := runTogether(strings.ReplaceAll(value, "/", " "))
	if len(all) == 2*rowLength || len(all) == matrixDigits {
		value = wording.Grouped(all, 2, " ")
	}
	numbers, ok := numbersIn(value)
	if !ok || slices.Min(numbers) < 0 || slices.Max(numbers) > 99 {
		return "", false
	}
	return joined(numbers, twoDigits), true
}

// readUnlockDigit takes each time that Plan would, if all of its seconds end in one digit.
func readUnlockDigit(value string) (string, bool) {
	p := plan{words: splitMove(value), countsUp: true}
	for _, word := range []string{"press", outer, inner} {
		p.accept(word)
	}
	p.accept("at", "on")
	wait, err := p.readWait("unlock")
	if err != nil || len(p.words) > 0 {
		return "", false
	}
	if wait.For == modules.ForClock {
		wait.Numbers = []int{int(wait.Time / time.Second)}
	}
	lastDigits := list.Unique(list.Map(wait.Numbers, func(seconds int) int { return seconds % 10 }))
	return strconv.Itoa(lastDigits[0]), len(lastDigits) == 1
}
