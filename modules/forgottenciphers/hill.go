package forgottenciphers

import "fmt"

// matrix is the manual's a to i, in reading order.
type matrix [9]int

func mod(n, by int) int { return (n%by + by) % by }

func (m matrix) determinant() int {
	adjugate := m.adjugate()
	return m[0]*adjugate[0] + m[1]*adjugate[3] + m[2]*adjugate[6]
}

func (m matrix) adjugate() (adjugate matrix) {
	// Wrapping around gives each cofactor its sign.
	at := func(row, column int) int { return m[row%3*3+column%3] }
	for i := range adjugate {
		row, column := i%3, i/3
		adjugate[i] = at(row+1, column+1)*at(row+2, column+2) - at(row+1, column+2)*at(row+2, column+1)
	}
	return adjugate
}

// times multiplies each entry, modulo 26.
func (m matrix) times(n int) matrix {
	for i, entry := range m {
		m[i] = mod(entry*n, len(alphabet))
	}
	return m
}

// multiplicativeInverse is the manual's Y for a determinant X, if there is one.
func multiplicativeInverse(x int) (int, bool) {
	for y := range len(alphabet) {
		if mod(x*y, len(alphabet)) == 1 {
			return y, true
		}
	}
	return 0, false
}

// position is a letter's place in the alphabet, with Z as 0.
func position(letter byte) int { return int(letter-'A'+1) % len(alphabet) }

// multiply applies the matrix to each group of three letters.
func (m matrix) multiply(letters string) string {
	product := make([]byte, len(letters))
	for i := range product {
		row, three := m[i%3*3:], letters[i/3*3:]
		sum := row[0]*position(three[0]) + row[1]*position(three[1]) + row[2]*position(three[2])
		product[i] = alphabet[mod(sum-1, len(alphabet))]
	}
	return string(product)
}

// hillWork is what step 4 finds.
type hillWork struct {
	matrix, inverse matrix
	x, y            int
	word            string
}

// hillCipher is step 4, on the 18 digits of step 2 and the letters of step 3.
func hillCipher(read, letters string) (hillWork, error) {
	var w hillWork
	for i := range w.matrix {
		w.matrix[i] = int(read[2*i]-'0')*10 + int(read[2*i+1]-'0')
	}
	w.x = mod(w.matrix.determinant(), len(alphabet))
	var ok bool
	w.y, ok = multiplicativeInverse(w.x)
	if !ok {
		return w, fmt.Errorf("page 2 gives a matrix whose determinant, %d, has no inverse mod 26", w.x)
	}
	w.inverse = w.matrix.adjugate().times(w.y)
	w.word = w.inverse.multiply(letters)
	return w, nil
}
