package forgottenciphers

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const (
	alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits   = "0123456789"

	matrixDigits    = 18
	shortestKeyword = 4
	longestKeyword  = 8
)

// letterCodes are the bits of each letter on page 2.
var letterCodes = [len(alphabet)]string{
	"0", "1", "00", "10", "01", "11", "000", "001", "100", "101", "010", "011", "110", "111",
	"0000", "1000", "0001", "1001", "0100", "1100", "0101", "1101", "0010", "1010", "0011", "1011",
}

// binaryCode is step 1: page 2's letters as bits.
func binaryCode(letters string) string {
	return wording.List([]byte(letters), "", func(_ int, letter byte) string { return letterCodes[letter-'A'] })
}

// firstOccurrences makes a keystring of a text in capitals, by dropping repeats.
func firstOccurrences(letters string) string { return string(list.Unique([]byte(letters))) }

// tree lists the codes of a Huffman tree's leaves (the manual's "leafing nodes"), in binary
// order.
type tree []string

func newTree() tree { return tree{"0", "1"} }

// split returns the tree with one leaf replaced by its two children.
func (t tree) split(leaf int) tree {
	return slices.Concat(t[:leaf], tree{t[leaf] + "0", t[leaf] + "1"}, t[leaf+1:])
}

// bitReader goes through the binary string once, from left to right.
type bitReader struct {
	rest string
	// read has the leaves so far.
	read []string
}

// leaf reads until a leaf is reached, or returns -1 if the bits end first.
func (r *bitReader) leaf(t tree) int {
	leaf := slices.IndexFunc(t, func(code string) bool { return strings.HasPrefix(r.rest, code) })
	if leaf >= 0 {
		r.rest, r.read = r.rest[len(t[leaf]):], append(r.read, t[leaf])
	}
	return leaf
}

// grow splits the leaves that it reads, until there are enough or the bits end.
func (r *bitReader) grow(t tree, leaves int) tree {
	for len(t) < leaves {
		leaf := r.leaf(t)
		if leaf < 0 {
			break
		}
		t = t.split(leaf)
	}
	return t
}

// symbols reads up to limit leaves, as the symbols that they were assigned.
func (r *bitReader) symbols(t tree, assigned string, limit int) string {
	var read []byte
	for len(read) < limit {
		leaf := r.leaf(t)
		if leaf < 0 {
			break
		}
		read = append(read, assigned[leaf])
	}
	return string(read)
}

// huffmanWork is what step 2 finds.
type huffmanWork struct {
	digitTree, letterTree tree
	digits                string
	// letters are the keyword and the repeated letter after it.
	letters, keyword string
	// read is the binary string, cut into the leaves that it spells.
	read []string
}

// Where each part starts in huffmanWork.read, after the first tree's splits.
const (
	digitsFrom  = len(digits) - 2
	splitsFrom  = digitsFrom + matrixDigits
	lettersFrom = splitsFrom + len(alphabet) - len(digits)
)

func (w huffmanWork) bitsBefore(leaf int) int { return len(strings.Join(w.read[:leaf], "")) }

// redHuffman is step 2.
func redHuffman(bits, keystring string) (huffmanWork, error) {
	var w huffmanWork
	r := bitReader{rest: bits}
	w.digitTree = r.grow(newTree(), len(digits))
	w.digits = r.symbols(w.digitTree, digits, matrixDigits)
	w.letterTree = r.grow(w.digitTree, len(alphabet))
	w.letters = r.symbols(w.letterTree, keystring, len(bits))
	w.read = r.read
	if w.letters == "" {
		return w, errors.New("page 2 ends before the keyword: are letters missing?")
	}
	if r.rest != "" {
		return w, errors.New("page 2 ends in the middle of a letter: is one miscopied?")
	}
	w.keyword = strings.TrimRight(w.letters, w.letters[len(w.letters)-1:])
	if len(w.keyword) < shortestKeyword || len(w.keyword) > longestKeyword || len(w.letters)-len(w.keyword) < 2 {
		return w, fmt.Errorf("page 2 gives %s, which is not a keyword of 4 to 8 letters and then a repeated letter", w.letters)
	}
	return w, nil
}
