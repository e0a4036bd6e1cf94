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

// unlockTerms are the parts of the final step's sum, in the manual's order.
func unlockTerms(c idScreen, e modules.Edgework, fair int) []term {
	byCounter := term{e.Holders + len(e.Plates), "holders and plates"}
	switch c.counter {
	case appendedCounter:
		byCounter = term{lettersBeforeN(e.Lit), "lit letters before N"}
	case prependedCounter:
		byCounter = term{e.Batteries, "batteries"}
	}
	return []term{
		{int(e.Serial[len(e.Serial)-1] - '0'), "serial"},
		{c.id, "module ID"},
		{lettersBeforeN(e.Unlit), "unlit letters before N"},
		byCounter,
		{-3 * fair, `"Fair" modules × 3`},
		{3, "always"},
	}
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
