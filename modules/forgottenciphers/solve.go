package forgottenciphers

import "defusebot/modules"

// solution is what each of the manual's steps finds.
type solution struct {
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
	if s.puzzle, err = readPuzzle(pages); err != nil {
		return s, err
	}
	s.bits, s.keystring = binaryCode(s.puzzle.code), firstOccurrences(s.puzzle.keywords)
	if s.huffman, err = redHuffman(s.bits, s.keystring); err != nil {
		return s, err
	}
	s.ports = len(e.Ports())
	if s.rgba, err = rgbaDecomposition(s.puzzle, s.huffman.keyword, s.ports); err != nil {
		return s, err
	}
	s.unlock = unlockTerms(s.puzzle.idScreen, e, fair)
	s.hill, err = hillCipher(s.huffman.digits, s.rgba.decrypted)
	return s, err
}
