package caesarcipher

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/wording"
)

const (
	alphabet    = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	letterCount = 5
	keyCount    = 12
)

// term is one part of the offset.
type term struct {
	name  string
	value int
}

// adjustments change the offset, which starts as the number of batteries.
var adjustments = []struct {
	term
	condition string
	holds     func(modules.Edgework) bool
}{
	{term{"the serial's vowel", -1}, "the serial has a vowel (A E I O U)", modules.Edgework.SerialVowel},
	{term{"the even serial", 1}, "the serial's last digit is even", func(e modules.Edgework) bool { return !e.SerialOdd() }},
	{term{"the CAR indicator", 1}, "there is a CAR indicator, lit or not", hasCAR},
}

func hasCAR(e modules.Edgework) bool { return e.HasLit("CAR") || slices.Contains(e.Unlit, "CAR") }

func hasParallel(e modules.Edgework) bool { return slices.Contains(e.Ports(), "Parallel") }

// terms are those that apply to a bomb.
func terms(e modules.Edgework) []term {
	applying := []term{{wording.Batteries(e), e.Batteries}}
	for _, a := range adjustments {
		if a.holds(e) {
			applying = append(applying, a.term)
		}
	}
	return applying
}

func sum(e modules.Edgework) (total int) {
	for _, t := range terms(e) {
		total += t.value
	}
	return total
}

const zeroing = "a lit NSA with a Parallel port"

// zeroed reports whether the offset is 0 whatever the terms.
func zeroed(e modules.Edgework) bool { return e.HasLit("NSA") && hasParallel(e) }

func offset(e modules.Edgework) int {
	if zeroed(e) {
		return 0
	}
	return sum(e)
}

// reasons says what makes up the offset.
func reasons(e modules.Edgework) string {
	if zeroed(e) {
		return zeroing + " cancels every other row"
	}
	return wording.List(terms(e), ", ", func(_ int, t term) string { return fmt.Sprintf("%+d for %s", t.value, t.name) })
}

// shift moves capitals along the alphabet, by -26 places or more.
func shift(letters string, by int) string {
	return strings.Map(func(r rune) rune { return rune(alphabet[(int(r-'A')+by+len(alphabet))%len(alphabet)]) }, letters)
}

func isLetters(text string, count int) bool { return len(text) == count && onKeys(text, alphabet) }

func onKeys(letters, keys string) bool { return strings.Trim(letters, keys) == "" }

type puzzle struct {
	Display  string           `json:"display"`
	Keys     string           `json:"keys"`
	Edgework modules.Edgework `json:"edgework"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	screen, keys := given.Capitals(p.Display), given.Capitals(strings.ReplaceAll(p.Keys, "/", ""))
	c.Require(isLetters(screen, letterCount), "display needs %d letters", letterCount)
	c.Require(isLetters(keys, keyCount), "keys needs %d letters", keyCount)
	if e := c.Edgework(p.Edgework); c.Err == nil && c.Require(onKeys(shift(screen, offset(e)), keys), "keys lacks a letter of the answer: check the edgework") {
		return working(screen, e)
	}
	return modules.Working{}
}

func working(screen string, e modules.Edgework) modules.Working {
	by := offset(e)
	right := shift(screen, by)
	letters := wording.List([]byte(screen), ", ", func(i int, letter byte) string { return fmt.Sprintf("%c to %c", letter, right[i]) })
	return modules.Working{
		Answer:  right,
		Moves:   []string{"press " + strings.ToLower(right)},
		Summary: fmt.Sprintf("offset %+d (%s) | %s becomes %s", by, reasons(e), screen, right),
		Steps:   []modules.Step{wording.Step("Offset", "%s, so %+d", reasons(e), by), wording.Step("Letters", "%s", letters)},
	}
}
