package offensive

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	goaway "github.com/TwiN/go-away"
	"golang.org/x/text/unicode/norm"

	"defusebot/modules/internal/list"
)

// longestPhrase bounds how many characters of neighbouring words are read as one.
const longestPhrase = 32

var (
	innocent = wordList("innocent", " ")

	assignedNumber = regexp.MustCompile(`=\s*\d+\b`)

	insideDetector = goaway.NewProfanityDetector().WithCustomDictionary(deniedAnywhere, innocent, nil)

	// lookalikes are letters that Unicode does not decompose into the Latin ones
	// that they resemble.
	lookalikes = strings.NewReplacer(
		"а", "a", "в", "b", "с", "c", "е", "e", "н", "h", "і", "i", "к", "k", "м", "m", "о", "o", "р", "p",
		"ѕ", "s", "т", "t", "у", "y", "х", "x", "α", "a", "ε", "e", "ι", "i", "κ", "k", "ο", "o", "υ", "u",
		"ı", "i", "ɡ", "g", "ł", "l", "ø", "o", "ß", "ss", "’", "'")

	leet = strings.NewReplacer(
		"4", "a", "@", "a", "8", "b", "3", "e", "6", "g", "9", "g", "q", "g", "1", "i", "!", "i",
		"0", "o", "5", "s", "$", "s", "7", "t", "v", "u", "'", "")
)

// deniedBySqueeze maps a squeezed word to the denied words, with endings, that squeeze to it.
var deniedBySqueeze = sync.OnceValue(func() map[string][]string {
	denied := map[string][]string{}
	for _, stem := range slices.Concat(goaway.DefaultProfanities, deniedAnywhere, deniedWords) {
		if slices.Contains(innocent, stem) {
			continue
		}
		for _, ending := range []string{"", "s", "z", "es", "ed", "ing"} {
			word := leet.Replace(stem + ending)
			denied[squeeze(word)] = append(denied[squeeze(word)], word)
		}
	}
	return denied
})

// Note checks a viewer's own text, by whole words and by runs of neighbouring words.
func Note(note string) bool {
	// Assigned numbers become 2, which is no letter in leetspeak, so "a=5 s=5" spells nothing.
	words := noteWords(assignedNumber.ReplaceAllString(note, "=2"))
	for first, word := range words {
		if !isNumber(word) && insideDetector.IsProfane(moreLeet.Replace(word)) {
			return true
		}
		if bare := strings.Trim(word, "@0123456789"); isDenied(bare, true) && !isAccidental([]string{bare}) {
			return true
		}
		joined := ""
		for last := first; last < len(words) && len(joined) < longestPhrase; last++ {
			joined += words[last]
			run := words[first : last+1]
			if isDenied(joined, len(run) == 1 || len(run) == len(joined)) && !isAccidental(run) {
				return true
			}
		}
	}
	return false
}

// noteWords splits a note into words in plain lower case.
func noteWords(note string) []string {
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(note))
	var words []string
	for word := range strings.FieldsFuncSeq(lookalikes.Replace(visible), separatesWords) {
		// Around a word these are punctuation; inside it they stand for letters.
		if trimmed := strings.Trim(word, "!'"); trimmed != "" {
			word = trimmed
		}
		words = append(words, word)
	}
	return words
}

func separatesWords(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("@$!'", r)
}

// isDenied reports whether some reading of a word is a denied one. Stretched
// allows extra copies of its letters.
func isDenied(word string, stretched bool) bool {
	for _, reading := range slices.Compact([]string{word, strings.ReplaceAll(word, "1", "l")}) {
		reading = leet.Replace(reading)
		for _, denied := range deniedBySqueeze()[squeeze(reading)] {
			if reading == denied || stretched && containsInOrder(reading, denied) {
				return true
			}
		}
	}
	return false
}

func containsInOrder(word, letters string) bool {
	for i := 0; i < len(word) && letters != ""; i++ {
		letters = strings.TrimPrefix(letters, word[i:i+1])
	}
	return letters == ""
}

// isAccidental reports whether words that together spell a denied one do so by chance.
func isAccidental(words []string) bool {
	joined := strings.Join(words, "")
	if isNumber(joined) || slices.Contains(innocent, strings.Join(words, " ")) {
		return true
	}
	digits := len(string(list.Filter([]rune(joined), unicode.IsDigit)))
	if len(words) == 1 || digits == 0 {
		return 2*digits > len(joined)
	}
	// In a mix of letters and numbers, such as "as 5" or "t 1 7 5", short matches are common.
	return 2*digits >= len(joined) || len(joined) < 5 && len(words) < len(joined)
}

// isNumber reports whether a word is a number in a base up to 16.
func isNumber(word string) bool { return strings.Trim(word, "0123456789abcdef") == "" }
