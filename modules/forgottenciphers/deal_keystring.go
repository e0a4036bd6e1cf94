package forgottenciphers

import (
	"math/rand/v2"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/list"
)

const (
	mostKeywords = 9
	// rarestFirst orders the letters by how few English words contain them.
	rarestFirst = "QJZXWKVFYBHMGPUCDLOTNARISE"
	// candidates is how many words are drawn for each place on page 3. The best is kept.
	candidates = 6
)

// dealKeystring draws page 3's words, which together contain every letter.
func dealKeystring(r *rand.Rand) (keywords []string, keystring string) {
	for {
		keywords = coverAlphabet(r)
		r.Shuffle(len(keywords), func(i, j int) { keywords[i], keywords[j] = keywords[j], keywords[i] })
		joined := strings.Join(keywords, "")
		keystring = firstOccurrences(joined)
		if len(keywords) <= mostKeywords && !seemsDiscarded(keywords) && !modules.Offensive(joined) && !modules.Offensive(keystring) {
			return keywords, keystring
		}
	}
}

func coverAlphabet(r *rand.Rand) []string {
	var keywords []string
	covered := ""
	for _, letter := range rarestFirst {
		if strings.ContainsRune(covered, letter) {
			continue
		}
		best, bestCovered := "", ""
		for range candidates {
			word := draw.One(r, words().containing[letter-'A'])
			if with := firstOccurrences(covered + word); len(with) > len(bestCovered) {
				best, bestCovered = word, with
			}
		}
		keywords, covered = append(keywords, best), bestCovered
	}
	return keywords
}

// seemsDiscarded reports whether a word contains every letter before it. The
// manual's sentence on discarding could be read as dropping such a word.
func seemsDiscarded(keywords []string) bool {
	for i := 1; i < len(keywords); i++ {
		if strings.Trim(strings.Join(keywords[:i], ""), keywords[i]) == "" {
			return true
		}
	}
	return false
}

// keywordLines has one word a line if the screens have room, and otherwise two.
func keywordLines(keywords []string) []string {
	if len(keywords) <= 2*screenLines {
		return keywords
	}
	return list.Map(slices.Collect(slices.Chunk(keywords, 2)), func(pair []string) string { return strings.Join(pair, " ") })
}
