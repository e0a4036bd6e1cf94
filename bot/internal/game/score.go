package game

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

const (
	strikePoints = 6
	keptMistakes = 5
)

// Time mode. Multipliers are in tenths.
const (
	timeModeStart    = 5 * time.Minute
	startMultiplier  = 90
	leastMultiplier  = 10
	mostMultiplier   = 100
	solveMultiplier  = 1
	strikeMultiplier = 15
	leastTimeWon     = 20 * time.Second
	leastTimeLost    = 15 * time.Second
)

// score is a player's totals on one bomb.
type score struct{ record.Credit }

// charges are the latest strikes, kept so that a mod can take them back.
type charges []charge

type charge struct {
	Player     viewer.Player `json:"player"`
	Module     int           `json:"module"`
	Time       time.Duration `json:"time,omitempty"`
	Multiplier int           `json:"multiplier,omitempty"`
}

func (g *Game) credit(c record.Credit) {
	g.out.change.Credits = append(g.out.change.Credits, c)
	total := g.bomb.scores[c.Player.ID]
	if total == nil {
		total = &score{}
		g.bomb.scores[c.Player.ID] = total
	}
	total.Player = c.Player
	total.Points += c.Points
	total.Solves += c.Solves
	total.Strikes += c.Strikes
	g.changed(total)
}

// byline is " by alice (+40)".
func byline(by viewer.Player, points int) string {
	return fmt.Sprintf(" by %s (%+d)", by.Name(), points)
}

func (b *bomb) worth(points int) int {
	if b.Mode == zenMode {
		return (points + 3) / 4
	}
	return points
}

func (g *Game) award(m *bay, by viewer.Player, what string, points int) {
	points = g.bomb.worth(points)
	g.credit(record.Credit{Player: by, Points: points})
	g.announce(m, m.title()+" "+what+byline(by, points))
}

func (g *Game) solve(m *bay, by viewer.Player, points int) {
	b := g.bomb
	points = b.worth(points)
	g.credit(record.Credit{Player: by, Points: points, Solves: 1})
	news := m.title() + " solved" + byline(by, points)
	if b.Mode == timeMode {
		won := max(time.Duration(points*b.Multiplier)*time.Second/10, leastTimeWon)
		b.Multiplier = min(b.Multiplier+solveMultiplier, mostMultiplier)
		g.announce(m, news+" | "+minutes(won)+" won")
		g.shiftClock(won)
	} else {
		g.announce(m, news)
	}
	g.disarm(m, by, false)
}

func (g *Game) strike(m *bay, by viewer.Player, mistake modules.Mistake) {
	b := g.bomb
	g.out.Struck = true
	g.countStrike(m, 1)
	m.Mistakes = keepLast(append(m.Mistakes, record.Strike{By: by.Name(), Mistake: mistake}), keptMistakes)
	g.credit(record.Credit{Player: by, Points: -strikePoints, Strikes: 1})

	cost := charge{Player: by, Module: m.number}
	news := "Strike " + b.strikeCount() + " on " + m.title() + byline(by, -strikePoints)
	if b.Mode == timeMode {
		cost.Time = min(max(b.timer()/4, leastTimeLost), b.timer())
		cost.Multiplier = min(strikeMultiplier, b.Multiplier-leastMultiplier)
		b.Multiplier -= cost.Multiplier
		news += " | " + minutes(cost.Time) + " lost"
	}
	b.charges = keepLast(append(b.charges, cost), catalog.MaxStrikes)
	g.announce(m, news)
	g.play("strike")
	g.shiftClock(-cost.Time)
}

func (g *Game) removeStrike(r request) error {
	b := g.bomb
	if len(b.charges) == 0 {
		return errors.New("there is no strike to remove")
	}
	cost := b.charges[len(b.charges)-1]
	b.charges = b.charges[:len(b.charges)-1]
	g.changed(&b.charges)
	g.credit(record.Credit{Player: cost.Player, Points: strikePoints, Strikes: -1})
	status := "the bomb's result stands"
	if g.Live() {
		g.countStrike(b.bays[cost.Module-1], -1)
		b.Multiplier = min(b.Multiplier+cost.Multiplier, mostMultiplier)
		g.shiftClock(cost.Time)
		status = g.Status()
	}
	g.announce(nil, fmt.Sprintf("Strike removed by %s: %s gets %d points back | %s", r.from.Name(), cost.Player.Name(), strikePoints, status))
	return nil
}

func (g *Game) countStrike(m *bay, by int) {
	g.bomb.Strikes += by
	m.Strikes += by
	g.changedBay(m)
	g.changed(&g.bomb.charges)
	// Some faces show the bomb's strikes.
	g.redrawAll()
}

// strikeCount is "1/3", or "1" where there is no limit.
func (b *bomb) strikeCount() string {
	if b.StrikeLimit == 0 {
		return strconv.Itoa(b.Strikes)
	}
	return strconv.Itoa(b.Strikes) + "/" + strconv.Itoa(b.StrikeLimit)
}

func keepLast[Item any](items []Item, n int) []Item { return items[max(len(items)-n, 0):] }
