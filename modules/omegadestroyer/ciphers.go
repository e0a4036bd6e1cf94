package omegadestroyer

import (
	"slices"
	"strconv"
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
	return solution{quadratic: q, kyber: k, t: t}.fromRaw(eightDigits(q.rawValue(t)))
}

// fromRaw and the other "from" methods each take one step's result, and work out the
// rest. A slip enters its own result through them.
func (s solution) fromRaw(raw string) solution {
	s.raw = raw
	return s.fromAlpha(alphaCipher(raw, s.Alpha))
}

func (s solution) fromAlpha(pass alphaPass) solution {
	passes := []alphaPass{pass}
	if s.mwyth() {
		for _, pain := range s.Pains {
			pass = alphaCipher(pass.output, int64(pain))
			passes = append(passes, pass)
		}
	}
	return s.fromAlphas(passes)
}

func (s solution) fromAlphas(passes []alphaPass) solution {
	s.alphas = passes
	return s.fromBeta(bifid(s.alphaOutput(), betaGrid(s.Beta, s.K), s.Pains))
}

func (s solution) fromBeta(pass betaPass) solution {
	s.beta = pass
	return s.fromEnigma(setUpEnigma(s.Omega, s.Pains))
}

func (s solution) fromEnigma(e enigma) solution {
	return s.fromOmega(omegaCipher(s.beta.output, e, wiredToPlain), omegaCipher(s.beta.output, e, plainToWired))
}

func (s solution) fromOmega(pass, other omegaPass) solution {
	s.omega, s.password = pass, eightDigits(s.finalValue(valueOf(pass.output), s.K, s.t))
	s.otherOmega, s.otherPassword = other, eightDigits(s.finalValue(valueOf(other.output), s.K, s.t))
	return s
}

func (s solution) alphaOutput() string { return s.alphas[len(s.alphas)-1].output }

func (s solution) passwords() []string { return []string{s.password, s.otherPassword} }

func (s solution) move() string { return s.password + " submit at " + strconv.Itoa(s.t) }

// onTime reports whether t ends in the time digit.
func (s solution) onTime() bool { return s.t%10 == s.timeDigit() }

func (s solution) accepts(input string) bool {
	return s.onTime() && slices.Contains(s.passwords(), input)
}

type alphaPass struct{ input, key, output string }

// alphaCipher is section 3.1. The key is extended with the cipher's own output.
func alphaCipher(input string, keyStart int64) alphaPass {
	key := []byte(decimal(keyStart))
	for i := range len(input) {
		key = append(key, addDigits(input[i], key[i]))
	}
	return alphaPass{input: input, key: string(key[:len(input)]), output: string(key[len(key)-len(input):])}
}

func addDigits(a, b byte) byte { return '0' + (a-'0'+b-'0')%10 }

// betaPass holds its grid and squares of coordinates in reading order.
type betaPass struct {
	grid string
	// positions are as found, shifted has the PAINs added, and transposed is
	// shifted read column by column.
	positions, shifted, transposed string
	output                         string
}

// bifid is the Beta Cipher of section 3.2.
func bifid(input, grid string, pains [4]int) betaPass {
	var positions, shifted, transposed [16]byte
	for i := range len(input) {
		cell := byte(max(0, strings.IndexByte(grid, input[i])))
		positions[2*i], positions[2*i+1] = '0'+cell%3, '0'+cell/3
	}
	for i, coordinate := range positions {
		row, column := i/4, i%4
		tens := byte(pains[row/2*2+column/2] / 10)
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

const plainRow = "0123456789"

// wiredRows are the manual's layouts. Layout n has its * in column n.
var wiredRows = [10]string{
	"6209175843", "7810642935", "9642530817", "5037189462", "3975214608",
	"8761093524", "1358740296", "2496801375", "4982367150", "7564928031",
}

// wheel is a rotor or the reflector. Its alignment is the digit at the left of
// its plain row.
type wheel struct{ layout, alignment int }

func (w *wheel) shift(times int) { w.alignment = (w.alignment + times) % 10 }

func (w *wheel) starIsLeftmost() bool { return w.alignment == w.layout }

// wired and plain are its rows as they lie at its alignment.
func (w *wheel) wired() string { return w.rotated(wiredRows[w.layout]) }

func (w *wheel) plain() string { return w.rotated(plainRow) }

func (w *wheel) rotated(row string) string { return row[w.alignment:] + row[:w.alignment] }

// crossing reads one row of a wheel in a column, and finds that digit in the
// other row.
type crossing func(w wheel, column int) (digit byte, found int)

func wiredToPlain(w wheel, column int) (digit byte, found int) {
	return w.cross(wiredRows[w.layout], plainRow, column)
}

func plainToWired(w wheel, column int) (digit byte, found int) {
	return w.cross(plainRow, wiredRows[w.layout], column)
}

func (w *wheel) cross(from, to string, column int) (digit byte, found int) {
	digit = from[(column+w.alignment)%10]
	return digit, (strings.IndexByte(to, digit) + 10 - w.alignment) % 10
}

type enigma struct {
	plugboard                      string
	reflector, bottom, middle, top wheel
}

// setUpEnigma splits ω as in section 3.3, then shifts by the PAINs' ones digits.
func setUpEnigma(omega int64, pains [4]int) enigma {
	digits := decimal(omega)
	digit := func(i int) int { return int(digits[i] - '0') }

	plugboard := []byte(plainRow)
	slices.Reverse(plugboard[digit(0)-1 : digit(0)+1])
	e := enigma{plugboard: string(plugboard)}

	var used [10]bool
	for i, w := range []*wheel{&e.reflector, &e.bottom, &e.middle, &e.top} {
		w.layout = digit(1 + i)
		if used[w.layout] {
			w.layout = slices.Index(used[:], false)
		}
		used[w.layout] = true
		if w != &e.reflector {
			w.alignment = digit(4 + i)
		}
		w.shift(pains[i] % 10)
	}
	return e
}

// trace sends one digit down and up the machine. It returns that digit, the
// one read on each wheel, and last the output.
func (e *enigma) trace(input byte, reflection crossing) string {
	path := append(make([]byte, 0, 9), input)
	column := strings.IndexByte(e.plugboard, input)
	pass := func(cross crossing, wheels ...wheel) {
		for _, w := range wheels {
			var digit byte
			digit, column = cross(w, column)
			path = append(path, digit)
		}
	}
	pass(wiredToPlain, e.top, e.middle, e.bottom)
	pass(reflection, e.reflector)
	pass(plainToWired, e.bottom, e.middle, e.top)
	return string(append(path, e.plugboard[column]))
}

func (e *enigma) turn() {
	switch {
	case e.middle.starIsLeftmost():
		e.bottom.shift(1)
		e.middle.shift(1)
	case e.top.starIsLeftmost():
		e.middle.shift(1)
	}
	e.top.shift(1)
}

// omegaPass has the enigma's state and the trace for each digit.
type omegaPass struct {
	machines []enigma
	traces   []string
	output   string
}

// omegaCipher is section 3.3. The real module's reflection is wiredToPlain, and
// that of Black Cipher's manual is plainToWired.
func omegaCipher(input string, e enigma, reflection crossing) omegaPass {
	pass := omegaPass{machines: make([]enigma, 0, len(input)), traces: make([]string, 0, len(input))}
	for i := range len(input) {
		trace := e.trace(input[i], reflection)
		pass.machines = append(pass.machines, e)
		pass.traces = append(pass.traces, trace)
		pass.output += trace[len(trace)-1:]
		e.turn()
	}
	return pass
}
