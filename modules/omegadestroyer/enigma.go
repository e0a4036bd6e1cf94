package omegadestroyer

import (
	"slices"
	"strings"
)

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
		if w.layout = digit(1 + i); used[w.layout] {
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
	path := []byte{input}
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
	var pass omegaPass
	for i := range len(input) {
		trace := e.trace(input[i], reflection)
		pass.machines = append(pass.machines, e)
		pass.traces = append(pass.traces, trace)
		pass.output += trace[len(trace)-1:]
		e.turn()
	}
	return pass
}
