package omegadestroyer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// teacher has a solution, and the readings that its first steps start from.
type teacher struct {
	solution
	shown []sample
}

func (r *round) teacher(now time.Duration, t int) teacher {
	return teacher{solve(r.Quadratic, r.Kyber, t), r.Quadratic.samples(r.Kyber, r.Timer.at(now))}
}

// Lesson takes a t that does not end in x too. Its Move is then for the nearest t that does.
func (m *module) Lesson(b *modules.Bomb, at string) (modules.Lesson, error) {
	r := &m.Round
	t := r.suggestion(b.Now).T
	if at != "" {
		t = readT(at)
	}
	if !canWaitFor(t) {
		return modules.Lesson{}, modules.Typo{Problem: "t goes from 211 to 1899", Try: "!1 check raw VALUE at T"}
	}
	tc := r.teacher(b.Now, t)
	return modules.Lesson{
		Exercises: []modules.Exercise{
			tc.kyberExercise(), tc.alphaExercise(), tc.betaExercise(), tc.omegaExercise(), tc.timeDigitExercise(),
			tc.rawExercise(), tc.autokeyExercise(), tc.bifidExercise(), tc.enigmaExercise(), tc.passwordExercise(),
		},
		Move:    r.validNear(t).solve().move(),
		At:      strconv.Itoa(t),
		Times:   "a t from 211 to 1899 that ends in x",
		OffTime: !tc.onTime(),
	}, nil
}

// teachable reports whether the first watch is enough for the method of kyberExercise.
func (r *round) teachable() bool {
	samples := r.Quadratic.samples(r.Kyber, practiceT)
	for hidden := 1; hidden <= maxHidden; hidden++ {
		steady := len(slices.Compact(differences(differences(unscrambled(samples, kyber{K: hidden}))))) == 1
		if steady && hidden != r.Kyber.hidden() {
			return false
		}
	}
	return !slices.ContainsFunc(unscrambled(samples, r.Kyber), activatesMWYTH)
}

func (tc teacher) values() []int64 { return unscrambled(tc.shown, tc.kyber) }

func (tc teacher) kyberExercise() modules.Exercise {
	e := untimed(kyberStep, int64(tc.K), tc.kyberSlips())
	e.Section = kyberStep.hint("Only one choice turns a watch's readings into a quadratic. " +
		"Test one display at a time, from the right. If both ways pass, keep both for now.")
	e.Method = fmt.Sprintf("From t=%d the readings are %s. Take the last pair of each. "+
		"Subtract each from the next (add 100 if negative), then do the same to the results. Try it backwards too: the right way gives four equal numbers. "+
		"Keep it, and test the last two pairs (add 10,000), then three, then four. Add the backwards ones' worth to 16*%d.",
		tc.shown[0].t, strings.Join(list.Map(tc.shown, func(s sample) string { return wording.Grouped(s.digits, 2, " ") }), " / "), tc.top())
	e.Figure = tc.readingsFigure
	return e
}

func (tc teacher) alphaExercise() modules.Exercise {
	e := untimed(alphaStep, tc.Alpha, tc.alphaSlips())
	e.Section = alphaStep.hint("")
	values := tc.values()[:shortestRun]
	e.Method = fmt.Sprintf("With k=%d undone, R_v from t=%d is %s. Subtract each from the next to get two gaps, adding 100,000,000 to a negative one. "+
		"Subtract the first gap from the second, and halve the result.", tc.K, tc.shown[0].t, strings.Join(list.Map(values, eightDigits), ", "))
	e.Figure = tc.gapsFigure
	return e
}

func (tc teacher) betaExercise() modules.Exercise {
	e := untimed(betaStep, tc.Beta, tc.betaSlips())
	e.Section = betaStep.hint("")
	t := tc.shown[0].t
	e.Method = fmt.Sprintf("R_v grows by %d from t=%d to t=%d. Of that, α accounts for %d*(2*%[2]d + 1). Subtract that part, and β is left.",
		differences(tc.values())[0], t, t+1, tc.Alpha)
	return e
}

func (tc teacher) omegaExercise() modules.Exercise {
	e := untimed(omegaStep, tc.Omega, tc.omegaSlips())
	e.Section = omegaStep.hint("")
	e.Method = fmt.Sprintf("At t=%d R_v is %s. Subtract %d*%[1]d*%[1]d and %[4]d*%[1]d from it. "+
		"Then add 100,000,000 as many times as it takes to make the result positive.", tc.shown[0].t, eightDigits(tc.values()[0]), tc.Alpha, tc.Beta)
	return e
}

func (tc teacher) timeDigitExercise() modules.Exercise {
	e := untimed(timeDigitStep, int64(tc.timeDigit()), tc.timeDigitSlips())
	e.Section = timeDigitStep.hint("The remaining steps are for such a t. On a real bomb, pick one late in the KYBER's 7 minutes.")
	e.Method = "Divide k=" + strconv.Itoa(tc.K) + factoringRule
	return e
}

func (tc teacher) rawExercise() modules.Exercise {
	e := tc.timed(rawStep, func(s solution) []string { return []string{s.raw} })
	e.Section = rawStep.hint(`Choose any t from 211 to 1899 that ends in x. In chat, name it as in "check raw VALUE at T".`)
	e.Method = fmt.Sprintf("For t=%d, work out %d*%[1]d*%[1]d + %[3]d*%[1]d + %[4]d. Keep the last 8 digits, with any leading zeros.",
		tc.t, tc.Alpha, tc.Beta, tc.Omega) + tc.offTimeWarning()
	return e
}

func (tc teacher) offTimeWarning() string {
	return wording.Optional(!tc.onTime(), fmt.Sprintf(" But any password strikes at t=%d, since it does not end in x=%d.", tc.t, tc.timeDigit()))
}

func (tc teacher) autokeyExercise() modules.Exercise {
	e := tc.timed(autokeyStep, func(s solution) []string { return []string{s.alphaOutput()} })
	e.Section = autokeyStep.hint(wording.Optional(tc.mwyth(), autokeyStep.pains+` The move "pains" shows them.`))
	e.Method = tc.alphas[0].method(tc.Alpha) +
		wording.Optional(tc.mwyth(), " Then encipher the result in the same way four more times, with keys that start "+wording.Integers(tc.Pains[:], ", then ")+".")
	e.Figure = tc.passesFigure
	return e
}

func (pass alphaPass) method(keyStart int64) string {
	return fmt.Sprintf("Write %d under the start of %s. In each column, add the two digits and keep the last digit: %c+%c gives %c. "+
		"Put each result on the end of the key too, so the key's next digit is %[5]c. Go on to the eighth column.",
		keyStart, pass.input, pass.input[0], pass.key[0], pass.output[0])
}

func (tc teacher) bifidExercise() modules.Exercise {
	e := tc.timed(bifidStep, func(s solution) []string { return []string{s.beta.output} })
	e.Section = bifidStep.hint(gridRule + wording.Optional(tc.mwyth(), " MWYTH adds the PAINs' tens digits before the mixing."))
	pass := tc.beta
	e.Method = fmt.Sprintf("The grid is %s. Write each digit of %s as its column and row, counting from 0: %c is %s. A digit not in the grid is 00. "+
		"Set the 16 coordinates in 4 rows of 4.", wording.Grouped(pass.grid, 3, " / "), tc.alphaOutput(), tc.alphaOutput()[0], pass.positions[:2]) +
		wording.Optional(tc.mwyth(), tc.quartersMethod()) + mixingMethod
	e.Figure = tc.bifidFigure
	return e
}

func (tc teacher) quartersMethod() string {
	return fmt.Sprintf(" Add %d to the top left four, %d top right, %d bottom left, %d bottom right, modulo 3.",
		tc.Pains[0]/10, tc.Pains[1]/10, tc.Pains[2]/10, tc.Pains[3]/10)
}

const mixingMethod = " Read down each column in turn, two at a time, and look up each pair as a column and row."

func (tc teacher) enigmaExercise() modules.Exercise {
	e := tc.timed(enigmaStep, func(s solution) []string { return []string{s.omega.output, s.otherOmega.output} })
	e.Section = enigmaStep.hint(wording.Optional(tc.mwyth(), "The PAINs' ones digits then shift them. ") +
		turningRule + " Either way across the reflector is right.")
	e.Forks = 2
	machine, trace := tc.omega.machines[0], tc.omega.traces[0]
	rotors := wording.List([]wheel{machine.top, machine.middle, machine.bottom}, ", ", func(_ int, w wheel) string {
		star := strconv.Itoa(w.layout)
		return w.wired() + "/" + strings.Replace(w.plain(), star, star+"*", 1)
	})
	e.Method = fmt.Sprintf("Plugboard %s; rotors, top first, wired/plain: %s; reflector %s/%s. "+
		"Find each digit of %s in the plugboard. In that column read the next wired row, find that digit in its plain row, and so on to the end. "+
		"Go back up the rotors, plain to wired, and read the plugboard. The first goes %s.",
		machine.plugboard, rotors, machine.reflector.wired(), machine.reflector.plain(), tc.beta.output, wording.Grouped(trace, 1, ">"))
	e.Figure = func() string { return machine.figure(trace[:1]+" goes down in green, up in orange", trace) }
	return e
}

func (tc teacher) passwordExercise() modules.Exercise {
	e := tc.timed(passwordStep, solution.passwords)
	e.Section, e.Forks = passwordStep.hint(roundingAdvice), 2
	e.Method = fmt.Sprintf("Add %s, %d*%d and %d*%d*%d. Keep the last 8 digits, with any leading zeros. "+
		"If your enigma gave %s, by the other way across the reflector, start with that instead: both passwords are right.",
		tc.omega.output, tc.Alpha, tc.Beta, tc.K, tc.t, tc.Omega, tc.otherOmega.output) + tc.offTimeWarning()
	return e
}

func untimed(s step, value int64, slips []lesson.Slip) modules.Exercise {
	var right []string
	for width := len(decimal(value)); width <= passwordLength; width++ {
		right = append(right, padded(value, width))
	}
	return s.exercise(right, func(entered string) string { return lesson.TraceAll(entered, right, slips) })
}

// timed has a value for each reading of the reflector, from the enigma on. The real module's comes first.
func (tc teacher) timed(s step, values func(solution) []string) modules.Exercise {
	e := s.exercise(values(tc.solution), func(entered string) string { return tc.slipAt(values, entered, nil) })
	e.Timed = true
	return e
}

// exercise also takes each right value after a label, as in "α=5128".
func (s step) exercise(right []string, slip func(string) string) modules.Exercise {
	values := slices.Clone(right)
	for _, label := range s.labels() {
		for _, value := range right {
			values = append(values, label+"="+value)
		}
	}
	return modules.Exercise{Name: s.name, Values: values, Slip: func(entered string) string { return slip(s.unlabelled(entered)) }}
}
