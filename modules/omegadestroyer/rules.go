package omegadestroyer

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules/internal/grammar"
)

// The timer t, in steps.
const (
	firstT      = 210
	resetT      = 1900
	kyberPeriod = 210
	graceSteps  = 10
	// practiceT is where the timer stands in practice.
	practiceT = firstT + 1
	// lessonT is 5 minutes later, as a submission on a real bomb might be.
	lessonT = 360
)

const (
	passwordLength = 8
	modulus        = 100_000_000

	maxAlpha = 9_999
	minBeta  = 11_111
	maxBeta  = 8_888_888
	minOmega = 10_000_000

	maxTop    = 99
	maxHidden = 14
	minPain   = 10
	maxPain   = 99
)

// quadratic is the part of the puzzle that lasts until a full reset.
type quadratic struct {
	Alpha int64 `json:"alpha"`
	Beta  int64 `json:"beta"`
	Omega int64 `json:"omega"`
}

// kyber is the part that is drawn again every kyberPeriod. Pains are zero
// outside MWYTH.
type kyber struct {
	K     int    `json:"k"`
	Pains [4]int `json:"pains,omitzero"`
}

func drawQuadratic(r *rand.Rand) quadratic {
	q := quadratic{Alpha: 1 + r.Int64N(maxAlpha), Omega: minOmega + r.Int64N(modulus-minOmega)}
	for !q.allowed() {
		q.Beta = minBeta + r.Int64N(maxBeta-minBeta+1)
	}
	return q
}

func drawKyber(r *rand.Rand, mwyth bool) kyber {
	k := kyber{K: 16*r.IntN(maxTop+1) + 1 + r.IntN(maxHidden)}
	// A first PAIN of 55 could spell a value that activates MWYTH.
	for mwyth && (k.Pains[0] == 0 || k.Pains[0] == 55) {
		for i := range k.Pains {
			k.Pains[i] = minPain + r.IntN(maxPain-minPain+1)
		}
	}
	return k
}

// allowed reports whether α, β and ω are within the limits of section 2.
func (q quadratic) allowed() bool {
	return 1 <= q.Alpha && q.Alpha <= maxAlpha && minOmega <= q.Omega &&
		minBeta <= q.Beta && q.Beta <= maxBeta && !strings.ContainsAny(decimal(q.Beta), "09")
}

// rawValue is R_v.
func (q quadratic) rawValue(t int) int64 {
	return ((q.Alpha*int64(t)+q.Beta)*int64(t) + q.Omega) % modulus
}

// finalValue is F_v, the password.
func (q quadratic) finalValue(ciphered int64, k, t int) int64 {
	return (ciphered + q.Alpha*q.Beta + int64(k)*int64(t)*q.Omega) % modulus
}

var mwythValues = []int64{55363537, 55363573, 55365337, 55365373, 55633537, 55633573, 55635337, 55635373}

// activatesMWYTH reports whether some KYBER could scramble R_v into 55363537.
func activatesMWYTH(raw int64) bool { return slices.Contains(mwythValues, raw) }

// firstActivation is the first t that the timer steps to at which R_v
// activates MWYTH, or 0.
func (q quadratic) firstActivation() int {
	for t := firstT + 1; t < resetT; t++ {
		if activatesMWYTH(q.rawValue(t)) {
			return t
		}
	}
	return 0
}

func (k kyber) top() int { return k.K / 16 }

func (k kyber) hidden() int { return k.K % 16 }

func (k kyber) mwyth() bool { return k.Pains[0] != 0 }

// scramble reverses the pairs of digits that the hidden number's bits pick. It
// is its own inverse.
func (k kyber) scramble(digits string) string {
	shown := []byte(digits)
	for pair := range 4 {
		if k.hidden()&(8>>pair) != 0 {
			shown[2*pair], shown[2*pair+1] = shown[2*pair+1], shown[2*pair]
		}
	}
	return string(shown)
}

// factors are k's prime factors, after a single 1.
func (k kyber) factors() []int {
	factors := []int{1}
	for rest, prime := k.K, 2; rest > 1; prime++ {
		for ; rest%prime == 0; rest /= prime {
			factors = append(factors, prime)
		}
	}
	return factors
}

// timeDigit is x, in which the t of a submission must end.
func (k kyber) timeDigit() int { return sum(k.factors()) % 10 }

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// canWaitFor reports whether the buttons work at this t.
func canWaitFor(t int) bool { return firstT < t && t < resetT }

// drawnAt is the t at which the KYBER that the displays use at t was drawn.
func drawnAt(t int) int { return t - t%kyberPeriod }

// judgedBetween is the first and last t at which a submission is judged with
// the KYBER drawn at this t. Grace shifts both ends, except after a full reset.
func judgedBetween(drawn int) (first, last int) {
	first = drawn + graceSteps
	if drawn == firstT {
		first = firstT + 1
	}
	return first, min(drawn+kyberPeriod+graceSteps, resetT) - 1
}

func decimal(n int64) string { return strconv.FormatInt(n, 10) }

// padded writes n with leading zeros.
func padded(n int64, width int) string {
	digits := decimal(n)
	return strings.Repeat("0", max(0, width-len(digits))) + digits
}

func eightDigits(n int64) string { return padded(n, passwordLength) }

func valueOf(digits string) int64 { return int64(grammar.Value(digits)) }
