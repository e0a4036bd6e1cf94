package omegadestroyer

import (
	"fmt"
	"slices"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

// Explain uses the t that was submitted, or else a valid t close by. The KYBER
// that counts changes only at a multiple of ten, so both use the same one.
func (m *module) Explain(b *modules.Bomb) modules.Working {
	r := &m.Round
	now := min(r.Timer.at(b.Now), resetT-1)
	t := now - now%10 + r.solutionAt(now).timeDigit()
	if t == firstT {
		t += 10
	}
	return r.working(r.solutionAt(t))
}

func (r *round) working(s solution) modules.Working {
	var grace []modules.Step
	if r.inGrace(s.t) {
		grace = append(grace, wording.Step("Grace", "t=%d is within 10 steps of the KYBER change at %d, so the previous k counts, not the new %d",
			s.t, r.Drawn, r.Kyber.K))
	}
	return s.working(grace)
}

// working puts the given steps before those of sections 2 to 4.
func (s solution) working(first []modules.Step) modules.Working {
	pains := wording.Optional(s.mwyth(), " PAINs "+wording.Integers(s.Pains[:], " "))
	return modules.Working{
		Answer: s.password,
		Summary: fmt.Sprintf("α=%d β=%d ω=%d k=%d%s x=%d | at t=%d: R_v %s, Alpha %s, Beta %s, C_v %s, password %s (or %s by Black Cipher's reflector)",
			s.Alpha, s.Beta, s.Omega, s.K, pains, s.timeDigit(),
			s.t, s.raw, s.alphas[len(s.alphas)-1].output, s.beta.output, s.omega.output, s.password, s.otherPassword),
		Steps: slices.Concat(first, s.openingSteps(), s.alphaSteps(), s.betaSteps(), s.omegaSteps(), s.finalSteps()),
	}
}

func (s solution) openingSteps() []modules.Step {
	verdict := wording.Either(s.onTime(), "does", "does not")
	return []modules.Step{
		wording.Step("Quadratic", "α=%d, β=%d, ω=%d", s.Alpha, s.Beta, s.Omega),
		wording.Step("KYBER", "k = 16*%d + %d = %d; the bits %04b say which pairs are reversed", s.top(), s.hidden(), s.K, s.hidden()),
		wording.Step("Time digit", "%s ends in x=%d, and t=%d %s", wording.Integers(s.factors(), "+"), s.timeDigit(), s.t, verdict),
		wording.Step("Raw value", "R_v = (%d*%d² + %d*%[2]d + %[4]d) mod 100,000,000 = %s", s.Alpha, s.t, s.Beta, s.Omega, s.raw),
	}
}

func (s solution) alphaSteps() []modules.Step {
	var steps []modules.Step
	for i, pass := range s.alphas {
		title := "Alpha Cipher"
		if i > 0 {
			title += fmt.Sprintf(", P%d=%d", i, s.Pains[i-1])
		}
		steps = append(steps, wording.Step(title, "%s with the key %s gives %s", pass.input, pass.key, pass.output))
	}
	return steps
}

func (s solution) betaSteps() []modules.Step {
	pass := s.beta
	steps := []modules.Step{
		wording.Step("Beta Cipher, grid", "%s", wording.Grouped(pass.grid, 3, " / ")),
		wording.Step("Beta Cipher, positions", "%s; in rows, %s", wording.Grouped(pass.positions, 2, " "), wording.Grouped(pass.positions, 4, " / ")),
	}
	if p := s.Pains; s.mwyth() {
		steps = append(steps, wording.Step("Beta Cipher, PAINs", "adding %d, %d, %d and %d to the quadrants, modulo 3, gives %s",
			p[0]/10, p[1]/10, p[2]/10, p[3]/10, wording.Grouped(pass.shifted, 4, " / ")))
	}
	return append(steps, wording.Step("Beta Cipher", "the columns read %s, which gives %s", wording.Grouped(pass.transposed, 2, " "), pass.output))
}

func (s solution) omegaSteps() []modules.Step {
	e := setUpEnigma(s.Omega, [4]int{})
	steps := []modules.Step{wording.Step("Omega Cipher, enigma", "plugboard %s, reflector %d; from bottom to top, rotors %d %d %d at %s",
		e.plugboard, e.reflector.layout, e.bottom.layout, e.middle.layout, e.top.layout, e.alignments())}
	if start := s.omega.machines[0]; s.mwyth() {
		steps = append(steps, wording.Step("Omega Cipher, PAINs", "the shifts put the reflector at %d and the rotors at %s",
			start.reflector.alignment, start.alignments()))
	}
	for i, trace := range s.omega.traces {
		steps = append(steps, wording.Step(fmt.Sprintf("Omega Cipher, digit %d", i+1), "rotors at %s: in %c, down %s, reflector %c, up %s, out %c",
			s.omega.machines[i].alignments(), trace[0], wording.Grouped(trace[1:4], 1, " "), trace[4], wording.Grouped(trace[5:8], 1, " "), trace[8]))
	}
	return append(steps, wording.Step("Omega Cipher", "C_v = %s", s.omega.output))
}

func (s solution) finalSteps() []modules.Step {
	return []modules.Step{
		wording.Step("Final calculation", "F_v = (%s + %d*%d + %d*%d*%d) mod 100,000,000 = %s",
			s.omega.output, s.Alpha, s.Beta, s.K, s.t, s.Omega, s.password),
		wording.Step("The other reflector reading", "crossing the reflector from its 0-9 row, as Black Cipher's manual does, "+
			"gives C_v = %s and F_v = %s, which is accepted too", s.otherOmega.output, s.otherPassword),
	}
}

func (e *enigma) alignments() string {
	return fmt.Sprint(e.bottom.alignment, e.middle.alignment, e.top.alignment)
}
