package forgottenciphers

import (
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

// solution is what a player sees, and what each of the manual's steps finds.
type solution struct {
	pages    [pageCount]page
	edgework modules.Edgework
	fair     int

	puzzle          puzzle
	bits, keystring string
	huffman         huffmanWork
	ports           int
	rgba            rgbaWork
	hill            hillWork
	unlock          []term
}

// solve follows the manual, from nothing but what a player sees.
func solve(pages [pageCount]page, e modules.Edgework, fair int) (s solution, err error) {
	s.pages, s.edgework, s.fair = pages, e, fair
	s.puzzle, err = readPuzzle(pages)
	if err != nil {
		return s, err
	}
	s.bits, s.keystring = binaryCode(s.puzzle.code), firstOccurrences(s.puzzle.keywords)
	s.huffman, err = redHuffman(s.bits, s.keystring)
	if err != nil {
		return s, err
	}
	s.ports = len(e.Ports())
	s.rgba, err = rgbaDecomposition(s.puzzle, s.huffman.keyword, s.ports)
	if err != nil {
		return s, err
	}
	s.unlock = unlockTerms(s.puzzle.idScreen, e, fair)
	s.hill, err = hillCipher(s.huffman.digits, s.rgba.decrypted)
	return s, err
}

// term is one part of the sum for the unlock digit.
type term struct {
	value int
	what  string
}

// unlockInput is what the final step reads.
type unlockInput struct {
	modules.Edgework
	id, fair int
}

// unlockPart is a line of the final step's sum.
type unlockPart struct {
	// what labels the part's value in a working.
	what, rule string
	// counter is the only form of the strike counter that the part counts for, if any.
	counter string
	value   func(unlockInput) int
}

var unlockParts = []unlockPart{
	{"serial", "the serial's last digit", "", func(in unlockInput) int { return int(in.Serial[len(in.Serial)-1] - '0') }},
	{"module ID", "the module ID", "", func(in unlockInput) int { return in.id }},
	{"unlit letters before N", "1 for each letter from A to M in unlit indicators", "", func(in unlockInput) int {
		return lettersBeforeN(in.Unlit)
	}},
	{"lit letters before N", "1 for each letter from A to M in lit indicators", appendedCounter, func(in unlockInput) int {
		return lettersBeforeN(in.Lit)
	}},
	{"batteries", "1 for each battery", prependedCounter, func(in unlockInput) int { return in.Batteries }},
	{"holders and plates", "1 for each holder and each port plate", plainCounter, func(in unlockInput) int {
		return in.Holders + len(in.Plates)
	}},
	{`"Fair" modules × 3`, `-3 for each module with "fair" in its name`, "", func(in unlockInput) int { return -3 * in.fair }},
	{"always", "3 more", "", func(unlockInput) int { return 3 }},
}

// unlockTerms are the parts of the final step's sum that count, in the manual's order.
func unlockTerms(c idScreen, e modules.Edgework, fair int) (terms []term) {
	for _, part := range unlockParts {
		if part.counter == "" || part.counter == c.counter {
			terms = append(terms, term{part.value(unlockInput{e, c.id, fair}), part.what})
		}
	}
	return terms
}

// unlockDigit is the last seconds digit at which unlocking does not strike.
func unlockDigit(terms []term) int {
	sum := 0
	for _, t := range terms {
		sum += t.value % 10
	}
	return mod(sum, 10)
}

func lettersBeforeN(indicators []string) int {
	return len(list.Filter([]byte(strings.Join(indicators, "")), func(letter byte) bool { return letter < 'N' }))
}

func fairModules(names []string) int {
	return len(list.Filter(names, func(name string) bool { return strings.Contains(strings.ToLower(name), "fair") }))
}
