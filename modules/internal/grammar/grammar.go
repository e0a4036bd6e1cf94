// Package grammar parses the moves that viewers type.
package grammar

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// After returns what follows the verb that a move starts with, or else the
// whole move. A verb must be listed before its own abbreviations.
func After(move string, verbs ...string) (rest string, found bool) {
	for _, verb := range verbs {
		rest, found = strings.CutPrefix(move, verb)
		if found {
			return strings.TrimLeft(rest, " :,"), true
		}
	}
	return move, false
}

// Lexicon maps each spelling that a move may contain to its meaning. A spelling
// with an empty meaning is skipped.
type Lexicon map[string]string

// longestSpelling bounds the search, so that reading stays linear.
const longestSpelling = len("immediately")

// Read returns the meanings of a text's words, which may be run together. It
// returns none if any part is unknown.
func (l Lexicon) Read(text string) []string {
	var meanings []string
	for word := range strings.FieldsFuncSeq(strings.TrimRight(text, ".!"), separates) {
		if word == "and" || word == "then" {
			continue
		}
		for word != "" {
			meaning, length := l.longestPrefix(word)
			if length == 0 {
				return nil
			}
			if meaning != "" {
				meanings = append(meanings, meaning)
			}
			word = word[length:]
		}
	}
	return meanings
}

// A dash does not separate, because "cut 1-3" may or may not include wire 2.
func separates(r rune) bool { return r == ' ' || r == ',' || r == ';' || r == '&' }

func (l Lexicon) longestPrefix(word string) (meaning string, length int) {
	for length = min(len(word), longestSpelling); length > 0; length-- {
		if meaning, known := l[word[:length]]; known {
			return meaning, length
		}
	}
	return "", 0
}

// Digits is a Lexicon in which each digit means itself, and the given words
// are skipped.
func Digits(skipped ...string) Lexicon {
	l := Lexicon{"#": ""}
	for digit := range 10 {
		l[strconv.Itoa(digit)] = strconv.Itoa(digit)
	}
	for _, word := range skipped {
		l[word] = ""
	}
	return l
}

// Ordinals are numbers as the manual writes them.
var Ordinals = Lexicon{
	"first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5", "sixth": "6",
	"1st": "1", "2nd": "2", "3rd": "3", "4th": "4", "5th": "5", "6th": "6",
}

// With adds more spellings to a Lexicon, and returns it.
func (l Lexicon) With(more Lexicon) Lexicon {
	maps.Copy(l, more)
	return l
}

// Row is a module's wires or keys, which a move names by numbers from 1.
type Row struct {
	verbs  []string
	plural string
	words  Lexicon
}

// NewRow describes moves such as "cut 2 3" and "cut the second wire".
func NewRow(noun string, verbs ...string) Row {
	return Row{verbs, noun + "s", Digits(append([]string{"the", noun, noun + "s"}, verbs...)...).With(Ordinals)}
}

// Read returns one press for each number in a move on a row of count things.
func (r Row) Read(move string, count int) ([]modules.Press, error) {
	rest, found := After(move, r.verbs...)
	numbers := r.words.Read(rest)
	// A word such as "cb" only starts like a verb.
	if words := strings.FieldsFunc(move, notLetter); !found || len(numbers) == 0 && !slices.Contains(r.verbs, words[0]) {
		return nil, modules.Typo{}
	}
	if len(numbers) == 0 || slices.ContainsFunc(numbers, func(n string) bool { return Index(n) < 0 || Index(n) >= count }) {
		return nil, modules.Typo{Problem: "its " + r.plural + " are numbered 1 to " + strconv.Itoa(count)}
	}
	return Presses(numbers...), nil
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

// Presses presses buttons one after the other.
func Presses(buttons ...string) []modules.Press {
	return list.Map(buttons, func(button string) modules.Press { return modules.Press{Button: button} })
}

// Value reads a number, and anything else as 0.
func Value(number string) int {
	n, _ := strconv.Atoi(number)
	return n
}

// Index turns a number that counts from 1 into an index, and anything else into -1.
func Index(number string) int { return Value(number) - 1 }

// Number is the inverse of Index.
func Number(index int) string { return strconv.Itoa(index + 1) }

// Numbers lists indexes as numbers.
func Numbers(indexes []int, separator string) string {
	return wording.List(indexes, separator, func(_, index int) string { return Number(index) })
}

// Captures returns the first group of every match in a display.
func Captures(pattern *regexp.Regexp, display string) []string {
	return list.Map(pattern.FindAllStringSubmatch(display, -1), func(match []string) string { return match[1] })
}

// Field returns the value of a display's field, which starts with name. It is
// empty if there is no such field.
func Field(display, name string) string {
	_, rest, _ := strings.Cut(" | "+display, " | "+name)
	value, _, _ := strings.Cut(rest, " | ")
	return value
}
