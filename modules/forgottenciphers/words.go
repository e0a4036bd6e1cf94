package forgottenciphers

import (
	_ "embed"
	"strings"
	"sync"
)

//go:generate go run ./internal/wordlist /usr/share/dict/scowl

//go:embed words.txt
var wordsText string

// wordIndex is the word list, by the uses that a deal has for it.
type wordIndex struct {
	answers  []string
	keywords []string
	// holding lists for each letter the words that have it.
	holding [len(alphabet)][]string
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
			index.holding[letter-'A'] = append(index.holding[letter-'A'], word)
		}
	}
	return index
})
