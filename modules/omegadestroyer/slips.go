package omegadestroyer

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

func (tc teacher) kyberSlips() []lesson.Slip {
	base, hidden := 16*tc.top(), tc.hidden()
	return []lesson.Slip{
		lesson.Usual("16 times the top display was left out", strconv.Itoa(hidden)),
		lesson.Usual("the hidden number was left out", strconv.Itoa(base)),
		lesson.Usual("the top display was not multiplied by 16", strconv.Itoa(tc.top()+hidden)),
		lesson.Usual("the displays were counted as 1, 2, 4, 8, not 8, 4, 2, 1", strconv.Itoa(base+int(bits.Reverse8(uint8(hidden))>>4))),
		lesson.Usual("the displays that are not backwards were counted", strconv.Itoa(base+15-hidden)),
	}
}

func (tc teacher) alphaSlips() []lesson.Slip {
	return []lesson.Slip{lesson.Usual("the difference of the gaps was not halved", decimal(2*tc.Alpha))}
}

func (tc teacher) betaSlips() []lesson.Slip {
	return []lesson.Slip{
		lesson.Usual("α's part of the gap was not subtracted", decimal(differences(tc.values())[0])),
		lesson.Usual("α was multiplied by 2t, not 2t + 1", decimal(tc.Beta+tc.Alpha)),
		lesson.Usual("α was multiplied by 2t - 1, or a later gap was used", decimal(tc.Beta+2*tc.Alpha)),
	}
}

func (tc teacher) omegaSlips() []lesson.Slip {
	t := int64(tc.shown[0].t)
	return []lesson.Slip{
		lesson.Usual("αt² was not subtracted", decimal(wrapped(tc.Omega+tc.Alpha*t*t))),
		lesson.Usual("βt was not subtracted", decimal(wrapped(tc.Omega+tc.Beta*t))),
		lesson.Usual("t was not squared", decimal(wrapped(tc.Omega+tc.Alpha*t*(t-1)))),
		lesson.Usual("the minus sign was dropped, in place of adding 100,000,000", decimal(modulus-tc.Omega)),
		lesson.Usual("100,000,000 must be added until it is positive", decimal(tc.values()[0]-tc.Alpha*t*t-tc.Beta*t)),
		lesson.Usual("the reading was not unscrambled", decimal(wrapped(tc.Omega+valueOf(tc.shown[0].digits)-tc.values()[0]))),
	}
}

func (tc teacher) timeDigitSlips() []lesson.Slip {
	return []lesson.Slip{
		lesson.Usual("the 1 was left out of the sum", strconv.Itoa(sum(tc.factors()[1:])%10)),
		lesson.Usual("a repeated factor was added only once", strconv.Itoa(sum(list.Unique(tc.factors()))%10)),
		lesson.Usual("that is the whole sum, not its last digit", strconv.Itoa(sum(tc.factors()))),
	}
}

// detour is the working that a usual mistake leads to. One at an early step shows in
// every later step.
type detour struct {
	name string
	solution
}

// slipAt names the slip behind a value of one step from R_v on. Others are the detours
// of a KYBER that did not count.
func (s solution) slipAt(values func(solution) []string, entered string, others []detour) string {
	if slices.Contains(values(s), entered) {
		return ""
	}
	var slips []lesson.Slip
	for _, d := range slices.Concat(s.timeDetours(), others, s.cipherDetours(), s.painDetours(), s.finalDetours()) {
		for _, value := range values(d.solution) {
			slips = append(slips, lesson.Usual(d.name, value))
		}
	}
	for _, value := range values(s) {
		slips = append(slips, lesson.Usual("its leading zeros were left out", strings.TrimLeft(value, "0")))
	}
	// A slip in a cipher can change as little as a slip of the pen does, so both are named.
	named, miscopied := lesson.TraceAll(entered, values(s), slips), lesson.Trace(entered, values(s))
	return named + wording.Optional(miscopied != "" && miscopied != named, ", or just "+miscopied)
}

// slipSteps is how far from the right t a slip's may be.
const slipSteps = 10

func (s solution) timeDetours() (detours []detour) {
	for t := s.t - slipSteps; t <= s.t+slipSteps; t++ {
		detours = append(detours, detour{"right for t=" + strconv.Itoa(t), solve(s.quadratic, s.kyber, t)})
	}
	return detours
}

func (s solution) cipherDetours() []detour {
	input, grid, machine := s.alphaOutput(), s.beta.grid, s.omega.machines[0]
	withAutokey := func(key string) solution {
		output := make([]byte, passwordLength)
		for i := range output {
			output[i] = addDigits(s.raw[i], key[i])
		}
		return s.fromAlpha(alphaPass{output: string(output)})
	}
	transposed := wording.List([]int{0, 3, 6, 1, 4, 7, 2, 5, 8}, "", func(_, cell int) string { return grid[cell : cell+1] })
	otherCorner := grid[:8] + wording.Either(grid[8] == '0', "9", "0")
	unplugged, upsideDown := machine, machine
	unplugged.plugboard = plainRow
	upsideDown.top, upsideDown.bottom = machine.bottom, machine.top
	turnedFirst := machine
	turnedFirst.turn()
	// topOnly turns the top rotor by so much after each digit, and no other.
	topOnly := func(by int) solution {
		var pass, other omegaPass
		for i, e := 0, machine; i < passwordLength; i++ {
			pass.output += omegaCipher(s.beta.output[i:i+1], e, wiredToPlain).output
			other.output += omegaCipher(s.beta.output[i:i+1], e, plainToWired).output
			e.top.shift(by)
		}
		return s.fromOmega(pass, other)
	}
	return []detour{
		{"R_v was scrambled, as the displays show it", s.fromRaw(s.scramble(s.raw))},
		{"the Alpha Cipher was left out", s.fromAlphas([]alphaPass{{output: s.raw}})},
		{"the Alpha Cipher's key went on with R_v, not with the output", withAutokey(decimal(s.Alpha) + s.raw)},
		{"the Alpha Cipher's key was α repeated", withAutokey(strings.Repeat(decimal(s.Alpha), passwordLength))},
		{"the Beta Cipher was left out", s.fromBeta(betaPass{output: input})},
		{"the Beta Cipher had the row before the column", s.fromBeta(bifid(input, transposed, s.Pains))},
		{"the Beta Cipher's grid ended in " + otherCorner[8:] + ", not " + grid[8:], s.fromBeta(bifid(input, otherCorner, s.Pains))},
		{"the Omega Cipher was left out", s.fromOmega(omegaPass{output: s.beta.output}, omegaPass{output: s.beta.output})},
		{"the plugboard's swap was left out", s.fromEnigma(unplugged)},
		{"the top and bottom rotors changed places", s.fromEnigma(upsideDown)},
		{"the rotors never turned", topOnly(0)},
		{"only the top rotor ever turned", topOnly(1)},
		{"the rotors turned before the first digit", s.fromEnigma(turnedFirst)},
	}
}

// painDetours give the right values outside MWYTH, so they name nothing there.
func (s solution) painDetours() []detour {
	return []detour{
		{"the PAINs were left out of the Alpha Cipher", s.fromAlphas(s.alphas[:1])},
		{"the PAINs were left out of the Beta Cipher", s.fromBeta(bifid(s.alphaOutput(), s.beta.grid, [4]int{}))},
		{"the PAINs were left out of the Omega Cipher", s.fromEnigma(setUpEnigma(s.Omega, [4]int{}))},
		{"the PAINs were left out", solve(s.quadratic, kyber{K: s.K}, s.t)},
	}
}

func (s solution) finalDetours() []detour {
	plus := func(n int64) solution {
		changed := s
		changed.password, changed.otherPassword = eightDigits(wrapped(valueOf(s.password)+n)), eightDigits(wrapped(valueOf(s.otherPassword)+n))
		return changed
	}
	first, perK := s.Alpha*s.Beta, int64(s.t)*s.Omega
	last := int64(s.K) * perK
	whole, t := s, int64(s.t)
	whole.raw = decimal(s.Alpha*t*t + s.Beta*t + s.Omega)
	whole.password, whole.otherPassword = decimal(valueOf(s.omega.output)+first+last), decimal(valueOf(s.otherOmega.output)+first+last)
	return []detour{
		{"only the last 8 digits count", whole},
		{"the last addition was left out: that is C_v", plus(-first - last)},
		{"the last addition, of k*t*ω, was left out", plus(-last)},
		{"the addition of α*β was left out", plus(-first)},
		{"right for k=" + strconv.Itoa(s.K-1), plus(-perK)},
		{"right for k=" + strconv.Itoa(s.K+1), plus(perK)},
	}
}

// slip names the mistake behind a submission that struck.
func (sub submission) slip() string {
	s := sub.solve()
	if slices.Contains(s.passwords(), sub.Input) {
		return fmt.Sprintf("right for t=%d, but t must end in x=%d", s.t, s.timeDigit())
	}
	var others []detour
	if sub.Other.K != 0 {
		name := fmt.Sprintf("right for the %s k (%d)", wording.Either(sub.Grace, "next", "previous"), sub.Other.K)
		for _, d := range solve(sub.Quadratic, sub.Other, sub.T).timeDetours() {
			others = append(others, detour{name + wording.Optional(d.t != sub.T, " at t="+strconv.Itoa(d.t)), d.solution})
		}
	}
	return s.slipAt(solution.passwords, sub.Input, others)
}
