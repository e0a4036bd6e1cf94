package forgottenciphers

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// maxPagesLength leaves room for the module's name in the one message that answers "view all".
const maxPagesLength = 455

func deal(t *modules.Turn, _ string) modules.Module {
	for {
		if m := encrypt(t); len(m.showPages(&t.Bomb, allPages).Text) <= maxPagesLength {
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
	colours := dealColours(r, beforeHill, rgbaKeystring(keyword, c.labelled), len(t.Edgework.Ports()))
	m.Pages = [pageCount]page{
		{Top: colours.message, Right: c.screen()},
		fillScreens(wording.Chunks(dealCode(r, hill, keystring, keyword+repeated), lineLength), ""),
		fillScreens(keywordLines(keywords), colours.leds),
		colours.operations,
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
	var entries []byte
	for _, entry := range hill {
		entries = fmt.Appendf(entries, "%02d", entry)
	}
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
		write(digits, string(entries))
		write(keystring, letters)
		if code := spellBits(r, bits.String()); len(code) <= longestCode && !modules.Offensive(code) {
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
