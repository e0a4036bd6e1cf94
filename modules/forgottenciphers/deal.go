package forgottenciphers

import (
	"cmp"
	_ "embed"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// deal draws until one message can answer "view all".
func deal(t *modules.Turn, _ string) modules.Module {
	for {
		m := encrypt(t)
		if m.showPages(&t.Bomb, allPages).More == "" {
			return m
		}
	}
}

// encrypt hides a word by running the manual's steps backwards. Each step draws
// again until nothing that the pages or the working would show is offensive.
func encrypt(t *modules.Turn) *module {
	r := t.Rand
	c := idScreen{id: moduleID(&t.Bomb), labelled: r.IntN(2) == 0, counter: draw.One(r, counters)}
	m := &module{Word: draw.One(r, words().answers)}
	hill, beforeHill := dealHill(r, m.Word)
	keyword, repeated := dealKeyword(r, c.labelled)
	keywords, keystring := dealKeystring(r)
	message, leds, operations := dealColours(r, beforeHill, rgbaKeystring(keyword, c.labelled), len(t.Edgework.Ports()))
	m.Pages = [pageCount]page{
		{Top: message, Right: c.screen()},
		fillScreens(wording.Chunks(dealCode(r, hill, keystring, keyword+repeated), lineLength), ""),
		fillScreens(keywordLines(keywords), leds),
		operations,
	}
	return m
}

// moduleID counts this kind's modules on the bomb from 1.
func moduleID(b *modules.Bomb) int {
	return 1 + len(list.Filter(b.Kinds[:b.Index], func(k *modules.Kind) bool { return k.ID == kindID }))
}

func (c idScreen) screen() string {
	return wording.Optional(c.labelled, idLabel) + strconv.Itoa(c.id) + lineBreak + c.counter
}

// fillScreens puts lines on the top screen, and those left over on the right.
func fillScreens(lines []string, leds string) page {
	top := min(screenLines, len(lines))
	return page{strings.Join(lines[:top], lineBreak), strings.Join(lines[top:], lineBreak), leds}
}

func dealHill(r *rand.Rand, word string) (m matrix, encrypted string) {
	for {
		for i := range m {
			m[i] = r.IntN(len(alphabet))
		}
		encrypted = m.multiply(word)
		if _, ok := multiplicativeInverse(m.determinant()); ok && !modules.Offensive(encrypted) {
			return m, encrypted
		}
	}
}

// dealKeyword never repeats the keyword's last letter, which would hide its end.
func dealKeyword(r *rand.Rand, labelled bool) (keyword, repeated string) {
	for {
		keyword = draw.One(r, words().keywords)
		decoy := string(alphabet[r.IntN(len(alphabet))])
		repeated = strings.Repeat(decoy, 3+r.IntN(3))
		if !strings.HasSuffix(keyword, decoy) && !modules.Offensive(keyword+repeated) &&
			!modules.Offensive(rgbaKeystring(keyword, labelled)) {
			return keyword, repeated
		}
	}
}

// dealCode draws a Huffman tree, and spells it, the matrix and the letters for page 2.
func dealCode(r *rand.Rand, hill matrix, keystring, letters string) string {
	entries := strings.Join(list.Map(hill[:], twoDigits), "")
	for {
		var bits strings.Builder
		t := newTree()
		write := func(assigned, symbols string) {
			for len(t) < len(assigned) {
				leaf := r.IntN(len(t))
				bits.WriteString(t[leaf])
				t = t.split(leaf)
			}
			for _, symbol := range symbols {
				bits.WriteString(t[strings.IndexRune(assigned, symbol)])
			}
		}
		write(digits, entries)
		write(keystring, letters)
		code := spellBits(r, bits.String())
		if len(code) <= longestCode && !modules.Offensive(code) {
			return code
		}
	}
}

// spellBits is one of the many texts whose binaryCode is bits.
func spellBits(r *rand.Rand, bits string) string {
	var letters []byte
	for bits != "" {
		length := min(len(bits), 2+r.IntN(3))
		if letter := slices.Index(letterCodes[:], bits[:length]); letter >= 0 {
			letters, bits = append(letters, alphabet[letter]), bits[length:]
		}
	}
	return string(letters)
}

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
		keywords = draw.Shuffled(r, coverAlphabet(r))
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

// dealColours runs the RGBA decomposition backwards from the letters that it must give.
// Its results go on pages 1, 3 and 4.
func dealColours(r *rand.Rand, decrypted, keystring string, ports int) (message, leds string, operations page) {
	for {
		k := cube{keystring, [3]int(r.Perm(len(channelNames))), nthColour(r.IntN(len(colourNames)))}
		chosen, descriptions := dealOperators(r)
		t, leds := dealOperands(r, k.colours(decrypted), chosen)
		t, lines := dealTransformations(r, t, ports)
		if message, ok := k.letters(t); ok && !modules.Offensive(message) {
			return message, leds, page{lines, descriptions, k.leds()}
		}
	}
}

func dealOperators(r *rand.Rand) (chosen []operator, screen string) {
	chosen = draw.Different(r, operators, len(operators))[:1+r.IntN(screenLines)]
	return chosen, wording.List(chosen, lineBreak, func(_ int, o operator) string { return draw.One(r, o.descriptions) })
}

// dealOperands draws, for each colour, a triplet and an LED that combine into it.
func dealOperands(r *rand.Rand, combined triangle, chosen []operator) (operands triangle, leds string) {
	names := make([]string, len(combined))
	for i, c := range combined {
		var led colour
		for channel, level := range c {
			for found := false; !found; {
				operands[i][channel], led[channel] = r.IntN(len(levelSigns)), r.IntN(len(levelSigns))
				found = chosen[i%len(chosen)].apply(operands[i][channel], led[channel]) == level
			}
		}
		names[i] = led.name()
	}
	return operands, strings.Join(names, " ")
}

// dealTransformations draws page 4's top screen, and undoes it on a triangle.
func dealTransformations(r *rand.Rand, t triangle, ports int) (triangle, string) {
	lines := make([]string, len(channelNames))
	for line := range lines {
		names := draw.Different(r, transformations, len(transformations))[:r.IntN(len(transformations)+1)]
		for _, name := range names {
			t = t.transform(channelOfLine(line, ports), name)
		}
		slices.Reverse(names)
		lines[line] = cmp.Or(strings.Join(names, " "), noTransformation)
	}
	return t, strings.Join(lines, lineBreak)
}

// leds names page 4's colours, which give the cube's order and skipped colour.
func (k cube) leds() string {
	return wording.List(k.order[:], " ", func(_, channel int) string { return channelLEDs[3*channel+k.skipped[channel]] })
}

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
