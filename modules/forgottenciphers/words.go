package forgottenciphers

import (
	_ "embed"
	"strings"
	"sync"
)

//go:generate go run ./internal/wordlist /usr/share/dict/scowl

//go:embed words.txt
var wordsText string

// wordIndex is the word list, grouped by use.
type wordIndex struct {
	answers  []string
	keywords []string
	// containing lists for each letter the words that have it.
	containing [len(alphabet)][]string
}

var words = sync.OnceValue(func() *wordIndex {
	index := &wordIndex{}
	for word := range strings.FieldsSeq(wordsText) {
		if len(word) == wordLength {
			index.answers = append(index.answers, word)
		}
		if len(word) >= shortestKeyword {
			index.keywords = append(index.keywords, word)
		}
		for _, letter := range firstOccurrences(word) {
			index.containing[letter-'A'] = append(index.containing[letter-'A'], word)
		}
	}
	return index
})
