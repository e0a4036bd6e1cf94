package forgottenciphers

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

// pageLayouts are the limits of the real module's screens.
var pageLayouts = [pageCount]*regexp.Regexp{
	regexp.MustCompile(`^page 1 \| top: [A-Z]{6} \| right: (MODULE ID: )?[1-3] ; (0|0 STRIKE\(S\)|STRIKE\(S\): 0)$`),
	regexp.MustCompile(`^page 2 \| top: ([A-Z]{17} ; ){0,2}[A-Z]{1,17} \| right: (-|([A-Z]{17} ; ){0,2}[A-Z]{1,17})$`),
	regexp.MustCompile(`^page 3 \| top: ([A-Z ]{3,17} ; ){0,2}[A-Z ]{3,17} \| right: (-|([A-Z ]{3,17} ; ){0,2}[A-Z ]{3,17}) \| LEDs:( \w+){6}$`),
	regexp.MustCompile(`^page 4 \| top: ((NONE |([TB][LR] ){1,4})[;|] ){3}right: ([^;]{1,17} ; ){0,2}[^;]{1,17} \| LEDs:( \w+){3}$`),
}

// worstStrings stand apart from the deny lists, so that a gap there shows here.
var worstStrings = regexp.MustCompile(`NIG|FAG|KKK|KYS|FUC|CUNT|KIKE|RAPE|NAZI|SPIC|COON|GOOK|TARD|SHIT|SLUT|COCK|PORN|JEW|KILL`)

func TestTenThousandDeals(t *testing.T) {
	answers := map[string]bool{}
	for seed := range kindtest.Seeds(10_000) {
		tb := newTable(t, uint64(seed))
		if fault := tb.dealFault(); fault != "" {
			t.Fatalf("seed %d: %s in %q", seed, fault, tb.Chat)
		}
		answers[tb.Module.Word] = true
	}
	if len(answers) < kindtest.Seeds(3000) {
		t.Errorf("only %d different answers", len(answers))
	}
}

// dealFault reads nothing but the answer to "view all".
func (tb *table) dealFault() string {
	var pages [pageCount]page
	for i, text := range tb.pages("view all") {
		if !pageLayouts[i].MatchString(text) {
			return fmt.Sprint("the layout of page ", i+1)
		}
		pages[i] = readFace(text).page
	}
	if len("#101 "+Kind.Name+": "+tb.Chat[0]) > 490 {
		return "too much for one message"
	}
	s, err := solve(pages, tb.Bomb.Edgework, 1)
	keywords := strings.Fields(strings.ReplaceAll(pages[2].Top+" "+pages[2].Right, ";", ""))
	switch decoys := len(s.huffman.letters) - len(s.huffman.keyword); {
	case err != nil || s.hill.word != tb.Module.Word:
		return fmt.Sprintf("%s, %v in place of %s", s.hill.word, err, tb.Module.Word)
	case slices.Max(s.hill.matrix[:]) > 25:
		return "the matrix " + s.hill.matrix.String()
	case !isListed(s.huffman.keyword) || decoys < 3 || decoys > 5:
		return "the keyword " + s.huffman.letters
	case len(keywords) > 9 || slices.ContainsFunc(keywords, func(word string) bool { return !isListed(word) }):
		return "page 3's words"
	case len(s.working().Summary) > 400:
		return "a long summary"
	}
	for _, shown := range []string{
		s.puzzle.message, s.puzzle.code, s.puzzle.keywords, s.keystring, s.huffman.letters, s.rgba.cube.keystring, s.rgba.decrypted, s.hill.word,
	} {
		if modules.Offensive(shown) || worstStrings.MatchString(shown) {
			return "the offensive " + shown
		}
	}
	return ""
}

var listed = strings.Fields(wordsText)

func isListed(word string) bool {
	_, found := slices.BinarySearch(listed, word)
	return found
}

func TestTheWordList(t *testing.T) {
	if len(words().answers) < 4000 || !slices.IsSorted(listed) || isListed(noAnswer) {
		t.Errorf("%d answers, which must be sorted and lack the player's wrong word", len(words().answers))
	}
	layout := regexp.MustCompile(`^[A-Z]{3,8}$`)
	for _, word := range listed {
		if !layout.MatchString(word) || modules.Offensive(word) {
			t.Errorf("%q is unfit: run go generate", word)
		}
	}
}

func TestASeedDealsOnePuzzle(t *testing.T) {
	if first, again := newTable(t, 7).Module, newTable(t, 7).Module; *first != *again {
		t.Errorf("%+v, and then %+v", first, again)
	}
}

func TestTheModuleIDCountsThisKindAlone(t *testing.T) {
	kinds := []*modules.Kind{otherKind, Kind, otherKind, Kind, Kind}
	for index, want := range map[int]int{1: 1, 3: 2, 4: 3} {
		turn := dealTurn(1)
		turn.Kinds, turn.Index = kinds, index
		if c, err := readIDScreen(Kind.Deal(turn, "").(*module).Pages[0].Right); c.id != want {
			t.Errorf("module %d has the ID %d, %v; want %d", index+1, c.id, err, want)
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	turn := dealTurn(1)
	for b.Loop() {
		Kind.Deal(turn, "")
	}
}
