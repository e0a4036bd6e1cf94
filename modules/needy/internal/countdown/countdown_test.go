package countdown

import (
	"math/rand/v2"
	"testing"
	"time"

	"defusebot/modules"
)

func TestTheFirstStrikeRouses85In100AndHurriesTheRest(t *testing.T) {
	const bombs = 2000
	r, roused := rand.New(rand.NewPCG(1, 2)), 0
	for i := range bombs {
		turn := &modules.Turn{Bomb: modules.Bomb{Edgework: modules.DealEdgework(r), Index: i % 3}}
		c := New(turn)
		turn.Now = 40 * time.Second
		if c.Stir(turn, 1.25) {
			roused++
		} else if c.Due != 80*time.Second || !c.FirstSleep {
			t.Fatalf("the clock has run 90 s at 80 s, but got %+v", c)
		}
	}
	if roused < bombs*82/100 || roused > bombs*88/100 {
		t.Errorf("%d of %d were roused", roused, bombs)
	}
}

func TestTheSleepAfterAResetIsNotStirred(t *testing.T) {
	turn := &modules.Turn{Bomb: modules.Bomb{Now: time.Second}}
	c := New(turn)
	if c.Stir(turn, 1.25) || c != New(turn) {
		t.Errorf("got %+v", c)
	}
}
