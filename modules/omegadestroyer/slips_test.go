package omegadestroyer

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// passwordSlips makes each mistake from the ciphers themselves, and gives its password.
func passwordSlips(s solution, seed int) map[string]string {
	reflection := []crossing{wiredToPlain, plainToWired}[seed%2]
	autokey := func(digits string) string { return s.fromRaw(digits).alphaOutput() }
	beta := func(digits string) string { return bifid(digits, s.beta.grid, s.Pains).output }
	omega := func(digits string) string { return omegaCipher(digits, s.omega.machines[0], reflection).output }
	final := func(digits string) string { return eightDigits(s.finalValue(valueOf(digits), s.K, s.t)) }

	ciphered := omega(s.beta.output)
	wrong, swapped, i, j := []byte(final(ciphered)), []byte(final(ciphered)), seed%8, (seed+1+seed/8%7)%8
	wrong[i] = addDigits(wrong[i], byte('1'+seed%9))
	swapped[i], swapped[j] = swapped[j], swapped[i]
	t := s.t + seed%21 - 10
	keyed := func(key string) string {
		digits := wording.List([]byte(s.raw), "", func(i int, digit byte) string { return string(addDigits(digit, key[i])) })
		for _, pain := range s.Pains {
			if pain != 0 {
				digits = alphaCipher(digits, int64(pain)).output
			}
		}
		return final(omega(beta(digits)))
	}
	gridded := func(grid string) string { return final(omega(bifid(s.alphaOutput(), grid, s.Pains).output)) }
	// stepped changes the enigma before the first digit, and after each.
	stepped := func(before, after func(*enigma)) string {
		e, digits := s.omega.machines[0], ""
		before(&e)
		for _, digit := range []byte(s.beta.output) {
			digits += e.trace(digit, reflection)[8:]
			after(&e)
		}
		return final(digits)
	}
	g, turn, nothing := s.beta.grid, (*enigma).turn, func(*enigma) {}
	painless := func(digits string) string {
		return omegaCipher(digits, setUpEnigma(s.Omega, [4]int{}), reflection).output
	}
	return map[string]string{
		"went on with R_v":                 keyed(decimal(s.Alpha) + s.raw),
		"α repeated":                       keyed(strings.Repeat(decimal(s.Alpha), 8)),
		"row before the column":            gridded(string([]byte{g[0], g[3], g[6], g[1], g[4], g[7], g[2], g[5], g[8]})),
		"grid ended in":                    gridded(strings.NewReplacer("0", "9", "9", "0").Replace(g)),
		"plugboard's swap":                 stepped(func(e *enigma) { e.plugboard = plainRow }, turn),
		"changed places":                   stepped(func(e *enigma) { e.top, e.bottom = e.bottom, e.top }, turn),
		"never turned":                     stepped(nothing, nothing),
		"only the top rotor":               stepped(nothing, func(e *enigma) { e.top.shift(1) }),
		"before the first digit":           stepped(turn, turn),
		"PAINs were left out of the Alpha": final(omega(beta(alphaCipher(s.raw, s.Alpha).output))),
		"PAINs were left out of the Beta":  final(omega(bifid(s.alphaOutput(), g, [4]int{}).output)),
		"PAINs were left out of the Omega": final(painless(s.beta.output)),
		"the PAINs were left out":          final(painless(bifid(alphaCipher(s.raw, s.Alpha).output, g, [4]int{}).output)),
		"right for k=":                     eightDigits(s.finalValue(valueOf(ciphered), s.K+2*(seed%2)-1, s.t)),
		"right for t=" + strconv.Itoa(t):   solve(s.quadratic, s.kyber, t).passwords()[seed%2],
		"Alpha Cipher was left out":        final(omega(beta(s.raw))),
		"Beta Cipher was left out":         final(omega(autokey(s.raw))),
		"Omega Cipher was left out":        final(beta(autokey(s.raw))),
		"R_v was scrambled":                final(omega(beta(autokey(s.scramble(s.raw))))),
		"last addition was left out":       ciphered,
		"of k*t*ω, was left out":           eightDigits((valueOf(ciphered) + s.Alpha*s.Beta) % modulus),
		"of α*β was left out":              eightDigits((valueOf(ciphered) + int64(s.K*s.t)*s.Omega) % modulus),
		"one wrong digit":                  string(wrong),
		"two digits swapped":               string(swapped),
	}
}

// earlySlips makes each mistake of the steps from k to raw, in their order.
func earlySlips(s solution) []map[string]int64 {
	const t = practiceT
	k, reading, at := int64(s.K), s.rawValue(t), int64(s.t)
	gap, base := wrapped(s.rawValue(t+1)-reading), k-k%16
	factors := s.factors()
	return []map[string]int64{{
		"16 times the top display was left out": k % 16,
		"hidden number was left out":            base,
		"not multiplied by 16":                  k/16 + k%16,
		"counted as 1, 2, 4, 8":                 base + k&8/8 + k&4/2 + k&2*2 + k&1*8,
		"not backwards were counted":            k ^ 15,
	}, {
		"not halved": wrapped(s.rawValue(t+2) - s.rawValue(t+1) - gap),
	}, {
		"gap was not subtracted": gap,
		"by 2t, not 2t + 1":      gap - s.Alpha*2*t,
		"by 2t - 1":              gap - s.Alpha*(2*t-1),
	}, {
		"αt² was not":            wrapped(reading - s.Beta*t),
		"βt was not":             wrapped(reading - s.Alpha*t*t),
		"not squared":            wrapped(reading - s.Alpha*t - s.Beta*t),
		"until it is positive":   reading - s.Alpha*t*t - s.Beta*t,
		"minus sign was dropped": wrapped(s.Alpha*t*t + s.Beta*t - reading),
		"not unscrambled":        wrapped(valueOf(s.scramble(eightDigits(reading))) - s.Alpha*t*t - s.Beta*t),
	}, {
		"the 1 was left out": int64(s.timeDigit()+9) % 10,
		"added only once":    int64(sum(slices.Compact(slices.Clone(factors))) % 10),
		"whole sum":          int64(sum(factors)),
	}, {
		"leading zeros": s.rawValue(s.t),
		"last 8 digits": s.Alpha*at*at + s.Beta*at + s.Omega,
	}}
}

func TestEachSlipIsNamedInPractice(t *testing.T) {
	planted := kindtest.Planter{}
	overPracticeSeeds(t, func(tb *table, seed int) {
		taught, _ := tb.Module.Lesson(&tb.Bomb, "")
		s := tb.Module.Round.suggestion(0).solve()
		e := taught.Exercises
		for name, password := range passwordSlips(s, seed) {
			if name != "right for t="+taught.At {
				planted.Plant(t, e[9], name, password)
			}
		}
		for i, slips := range earlySlips(s) {
			for name, value := range slips {
				planted.Plant(t, e[i], name, decimal(value))
			}
		}
		planted.Plant(t, e[6], "PAINs were left out", alphaCipher(s.raw, s.Alpha).output)
		planted.Plant(t, e[7], "Beta Cipher was left out", s.alphaOutput())
		planted.Plant(t, e[8], "PAINs were left out of the Omega", omegaCipher(s.beta.output, setUpEnigma(s.Omega, [4]int{}), plainToWired).output)
	})
	planted.Require(t, 1)

	s := knownTable(t).Module.Round.submissionAt(366).solve()
	tc := teacher{s, s.samples(s.kyber, practiceT)}
	names := slices.Concat(
		list.Map(slices.Concat(tc.kyberSlips(), tc.alphaSlips(), tc.betaSlips(), tc.omegaSlips(), tc.timeDigitSlips()), func(s lesson.Slip) string { return s.Clause }),
		list.Map(slices.Concat(s.cipherDetours(), s.painDetours(), s.finalDetours()), func(d detour) string { return d.name }))
	for _, name := range names {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(planted)), func(key string) bool { return strings.Contains(name, strings.SplitN(key, ": ", 2)[1]) }) {
			t.Errorf("%q is never planted", name)
		}
	}
}

func TestSlipsOfTheKnownPuzzle(t *testing.T) {
	tb := knownPractice(t)
	exercises := tb.Lesson("366").Exercises
	for _, c := range []struct {
		step        int
		value, want string
	}{
		{0, "576", "hidden number was left out"},
		{0, "46", "not multiplied by 16"},
		{0, "581", "counted as 1, 2, 4, 8"},
		{2, "5882609", "by 2t, not 2t + 1"},
		{3, "85296447", "minus sign"},
		{4, "296", "whole sum"},
		{5, "97653527", "scrambled"},
		{6, "07972282", "went on with R_v"},
		{6, "07978159", "α repeated"},
		{9, "11111111", ""},
	} {
		if got := exercises[c.step].Slip(c.value); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s %s is %q, want %q", exercises[c.step].Name, c.value, got, c.want)
		}
	}
}

func TestEachSlipIsNamedAfterARealStrike(t *testing.T) {
	for seed := range kindtest.Seeds(400) {
		tb := newTable(t, uint64(seed/2))
		if seed%2 == 1 {
			tb.enterMWYTH()
		}
		// One strike falls in the grace, and the others after it.
		tb.runTo(420)
		r := tb.Module.Round
		inGrace, s := r.validNear(420).T, r.validNear(440).solve()
		strikes := map[string]string{}
		if r.Kyber != r.Previous {
			strikes["right for the next k"] = solve(r.Quadratic, r.Kyber, inGrace).password
			strikes["right for the previous k"] = solve(r.Quadratic, r.Previous, s.t).otherPassword
		}
		maps.Copy(strikes, passwordSlips(s, seed/2))
		for want, password := range strikes {
			again := &table{kindtest.New[*module](t, Kind, 1)}
			again.Module, again.Bomb = &module{Round: r, MWYTH: tb.Module.MWYTH}, tb.Bomb
			at := s.t
			if strings.Contains(want, "next k") {
				at = inGrace
			}
			again.Module.Round.Input = password
			again.Move(fmt.Sprint("submit at ", at))
			if !s.accepts(password) && !strings.Contains(again.Mistakes[0].Slip, want) {
				t.Fatalf("seed %d: %s is %q, want %q", seed, password, again.Mistakes[0].Slip, want)
			}
		}
	}
}

func TestSlipsOfTime(t *testing.T) {
	s := knownTable(t).Module.Round.submissionAt(365).solve()
	for move, want := range map[string]string{
		knownPassword + " submit at 367": "right for t=366",
		knownPassword + " submit at 376": "right for t=366",
		knownPassword + " submit at 386": "",
		s.move():                         "right for t=365, but t must end in x=6",
		solve(s.quadratic, s.kyber, 426).password + " submit at 436": "right for the previous k (586) at t=426",
	} {
		tb := knownTable(t)
		tb.Move(move)
		tb.Equal(tb.Mistakes[0].Slip, want)
	}
}

func TestExplainStartsWithThePlayersOwnAttempt(t *testing.T) {
	const own = "α=3832 β=5878777 ω=14703553 k=586 x=6 | at t=366: R_v 79655327"
	for wait, stands := range map[time.Duration]bool{time.Minute: false, 10 * time.Minute: true, time.Hour: true} {
		tb := knownTable(t)
		tb.Move("12345678 submit at 366")
		tb.Wait(stepTime)
		tb.Move("3 5 submit")
		tb.Wait(wait)
		working := tb.Module.Explain(&tb.Bomb)
		if !strings.HasPrefix(working.Summary, own) || strings.Contains(working.Summary, "as it stands") != stands {
			t.Errorf("after %v: %s", wait, working.Summary)
		}
		kindtest.StepsInOrder(t, working, "= 586", "t=366 does", "= "+knownPassword)
		tb.Equal(fmt.Sprint(working.Moves), "["+knownPassword+" submit at 366]")
		tb.Equal(working.Seen[0].Text, knownPractice(t).Look("watch"))
	}
}

func TestAnAttemptAtTheWrongTimeIsFollowedByARightMove(t *testing.T) {
	tb := knownTable(t)
	tb.Move("12345678 submit at 365")
	working := tb.Module.Explain(&tb.Bomb)
	if !strings.Contains(working.Summary, "at t=365") || !strings.Contains(working.Summary, "but t must end in 6") {
		t.Error(working.Summary)
	}
	tb.Wait(strikeTime)
	tb.Expect(kindtest.Solve, working.Moves...)
}

func TestWhatWasSeenIsOfTheKyberThatCounted(t *testing.T) {
	for _, at := range []int{215, 429, 430, 639, 1899} {
		tb := newTable(t, 1)
		tb.enterMWYTH()
		tb.runTo(at)
		k := tb.Module.Round.submissionAt(at).Kyber
		tb.Move("12345678 submit")
		tb.Wait(time.Minute)
		seen := tb.Module.Explain(&tb.Bomb).Seen
		var n notebook
		n.read(seen[0].Text)
		first, last := judgedBetween(drawnAt(n.t))
		ks := list.Map(fitSamples(n.top, n.samples), func(f fit) int { return f.K })
		if at < first || at > last || fmt.Sprint(ks, "["+seen[1].Text+"]") != fmt.Sprint([]int{k.K}, fmt.Sprint(k.Pains)) {
			t.Errorf("t=%d with %+v has %+v", at, k, seen)
		}
	}
}
