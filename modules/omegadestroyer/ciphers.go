package omegadestroyer

import (
	"strings"

	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// solution is every value on the way to the password for one t.
type solution struct {
	quadratic
	kyber
	t   int
	raw string
	// alphas has the pass with α and, in MWYTH, one more for each PAIN.
	alphas []alphaPass
	beta   betaPass
	// omega and password are the real module's; the other two follow from the
	// reflector as Black Cipher's manual reads it.
	omega, otherOmega       omegaPass
	password, otherPassword string
}

// solve works through sections 3 and 4, and Appendix MWYTH if k has PAINs.
func solve(q quadratic, k kyber, t int) solution {
	s := solution{quadratic: q, kyber: k, t: t, raw: padded(q.rawValue(t), passwordLength)}
	pass := alphaCipher(s.raw, q.Alpha)
	s.alphas = append(s.alphas, pass)
	if k.mwyth() {
		for _, pain := range k.Pains {
			pass = alphaCipher(pass.output, int64(pain))
			s.alphas = append(s.alphas, pass)
		}
	}
	s.beta = betaCipher(pass.output, q.Beta, k)
	finish := func(reflection crossing) (omegaPass, string) {
		omega := omegaCipher(s.beta.output, setUpEnigma(q.Omega, k.Pains), reflection)
		return omega, padded(q.finalValue(valueOf(omega.output), k.K, t), passwordLength)
	}
	s.omega, s.password = finish(wiredToPlain)
	s.otherOmega, s.otherPassword = finish(plainToWired)
	return s
}

// onTime reports whether t ends in the time digit.
func (s solution) onTime() bool { return s.t%10 == s.timeDigit() }

func (s solution) accepts(input string) bool {
	return s.onTime() && (input == s.password || input == s.otherPassword)
}

type alphaPass struct{ input, key, output string }

// alphaCipher is section 3.1. The key is extended with the cipher's own output.
func alphaCipher(input string, keyStart int64) alphaPass {
	key := []byte(decimal(keyStart))
	for i := range len(input) {
		key = append(key, '0'+(input[i]-'0'+key[i]-'0')%10)
	}
	return alphaPass{input: input, key: string(key[:len(input)]), output: string(key[len(key)-len(input):])}
}

// betaPass holds its grid and squares of coordinates in reading order.
type betaPass struct {
	grid string
	// positions are as found, shifted has the PAINs added, and transposed is
	// shifted read column by column.
	positions, shifted, transposed string
	output                         string
}

// betaCipher is section 3.2.
func betaCipher(input string, beta int64, k kyber) betaPass {
	grid := betaGrid(beta, k.K)
	var positions, shifted, transposed [16]byte
	for i := range len(input) {
		cell := byte(max(0, strings.IndexByte(grid, input[i])))
		positions[2*i], positions[2*i+1] = '0'+cell%3, '0'+cell/3
	}
	for i, coordinate := range positions {
		row, column := i/4, i%4
		tens := byte(k.Pains[row/2*2+column/2] / 10)
		shifted[i] = '0' + (coordinate-'0'+tens)%3
		transposed[4*column+row] = shifted[i]
	}
	output := make([]byte, len(input))
	for i := range output {
		column, row := transposed[2*i]-'0', transposed[2*i+1]-'0'
		output[i] = grid[3*row+column]
	}
	return betaPass{grid, string(positions[:]), string(shifted[:]), string(transposed[:]), string(output)}
}

func betaGrid(beta int64, k int) string {
	return string(list.Unique([]byte(decimal(beta) + wording.Either(k >= 1000, "123456789", "123456780"))))
}
