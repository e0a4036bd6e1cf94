package omegadestroyer

import (
	"slices"
	"testing"
)

func TestTimeDigit(t *testing.T) {
	// The manual's three examples, a square, and the largest k.
	for k, want := range map[int]int{28: 2, 13: 4, 1: 1, 49: 5, 1598: 7} {
		if got := (kyber{K: k}).timeDigit(); got != want {
			t.Errorf("k=%d: x=%d, want %d", k, got, want)
		}
	}
}

func TestScramble(t *testing.T) {
	for k, want := range map[int]string{1: "12345687", 8: "21345678", 6: "12436578", 16*99 + 14: "21436578"} {
		if got := (kyber{K: k}).scramble("12345678"); got != want {
			t.Errorf("k=%d: %s, want %s", k, got, want)
		}
	}
}

func TestMWYTHValuesAreThoseThatAKyberCanUnscramble(t *testing.T) {
	var want []int64
	for hidden := 1; hidden <= maxHidden; hidden++ {
		want = append(want, valueOf(kyber{K: hidden}.scramble("55363537")))
	}
	slices.Sort(want)
	want = slices.Compact(want)
	if !slices.Equal(mwythValues, want) {
		t.Errorf("got %v, want %v", mwythValues, want)
	}
}

func TestAlphaCipherKeysOnItsOwnOutput(t *testing.T) {
	for start, want := range map[int64]string{7: "80372853", 4321: "55550123"} {
		if got := alphaCipher("12345678", start).output; got != want {
			t.Errorf("key %d: %s, want %s", start, got, want)
		}
	}
}

func TestBetaGridChangesAtKOfOneThousand(t *testing.T) {
	for k, want := range map[int]string{999: "587123460", 1000: "587123469"} {
		if got := betaGrid(5878777, k); got != want {
			t.Errorf("k=%d: %s, want %s", k, got, want)
		}
	}
}

func TestBetaCipherPutsTheAbsentDigitInTheCorner(t *testing.T) {
	if got := bifid("99999999", betaGrid(5878777, 586), [4]int{}).output; got != "55555555" {
		t.Errorf("got %s", got)
	}
}

func TestEnigmaReplacesUsedLayouts(t *testing.T) {
	want := enigma{plugboard: "0123456798", reflector: wheel{1, 0}, bottom: wheel{0, 7}, middle: wheel{2, 8}, top: wheel{3, 9}}
	if got := setUpEnigma(91102789, [4]int{}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEnigmaTurns(t *testing.T) {
	// The bottom, middle and top rotors have layouts 2, 3 and 4.
	for omega, want := range map[int64]string{11234009: "0 0 0", 11234004: "0 1 5", 11234030: "1 4 1", 11234034: "1 4 5", 11234200: "2 0 1"} {
		e := setUpEnigma(omega, [4]int{})
		e.turn()
		if e.alignments() != want {
			t.Errorf("ω=%d: %s, want %s", omega, e.alignments(), want)
		}
	}
}

func TestDrawsKeepToTheManualsLimits(t *testing.T) {
	r := newTable(t, 1).Rand
	tops, hiddens := map[int]bool{}, map[int]bool{}
	for range 5000 {
		q, k := drawQuadratic(r), drawKyber(r, true)
		tops[k.top()], hiddens[k.hidden()] = true, true
		if !q.allowed() || q.Omega >= modulus {
			t.Fatalf("drew %+v", q)
		}
		if slices.Min(k.Pains[:]) < 10 || slices.Max(k.Pains[:]) > 99 || k.Pains[0] == 55 {
			t.Fatalf("drew %+v", k)
		}
	}
	if len(tops) != 100 || tops[100] || len(hiddens) != 14 || hiddens[0] || hiddens[15] {
		t.Errorf("drew the tops %v and the hidden numbers %v", tops, hiddens)
	}
}
