package omegadestroyer

import (
	"time"

	"defusebot/modules/internal/kindtest"
)

type table struct{ *kindtest.Table[*module] }

func newTable(t kindtest.Tester, seed uint64) *table {
	tb := &table{kindtest.New[*module](t, Kind, seed)}
	tb.Deal("")
	return tb
}

func (tb *table) runTo(t int) { tb.RunUntil(tb.Module.Round.Timer.reaches(t)) }

func (tb *table) lastPost() string { return tb.Chat[len(tb.Chat)-1] }

// enterMWYTH ends at the first t at which its buttons work.
func (tb *table) enterMWYTH() {
	tb.RunUntil(tb.Module.Round.Timer.unlocks())
	tb.Move("hold tl for 11 then press br")
	tb.Wait(countdownTime + stepTime)
}

// finish follows the Player, who reads only chat, to a solve without a strike.
func (tb *table) finish() {
	tb.T.Helper()
	tb.Look("view")
	tb.Finish(10 * time.Minute)
}

// knownTable holds the first vector's puzzle at t=354. Its password for t=366
// is knownPassword.
func knownTable(t kindtest.Tester) *table {
	tb := newTable(t, 1)
	tb.Module.Round.Quadratic = quadratic{Alpha: 3832, Beta: 5878777, Omega: 14703553}
	tb.Module.Round.Kyber = kyber{K: 586}
	tb.runTo(354)
	return tb
}

const (
	holdExample   = "hold tl for 3 then press br"
	knownPassword = "74970779"
	knownDisplay  = "top 36 | t=354 67 00 51 23 | KYBER changes at 420"
)
