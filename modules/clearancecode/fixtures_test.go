package clearancecode

import (
	"time"

	"defusebot/modules/internal/kindtest"
)

type table = kindtest.Table[*module]

// finishTime allows two steps for each stage of the largest bomb.
const finishTime = 202 * time.Second

func newTable(t kindtest.Tester, seed uint64, settings string, feeders int) *table {
	tb := kindtest.New[*module](t, Kind, seed)
	tb.Bomb.Feeders = feeders
	tb.Deal(settings)
	return tb
}
