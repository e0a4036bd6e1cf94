package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"defusebot/bot/internal/record"
)

// namedInResult is how many players a bomb's summary names.
const namedInResult = 5

func (b *bomb) struckOut() bool { return b.StrikeLimit > 0 && b.Strikes >= b.StrikeLimit }

// endIfDecided leaves a clock that runs down to Wake, since its caller may want
// to hear chat out first.
func (g *Game) endIfDecided() {
	if !g.Live() {
		return
	}
	switch b := g.bomb; {
	case b.solved == len(b.bays) && b.Mode == zenMode:
		g.end(defused, "in "+minutes(b.timer()))
	case b.solved == len(b.bays):
		g.end(defused, "with "+minutes(b.timer())+" left")
	case b.struckOut():
		g.explode(fmt.Sprintf("on strike %d, with %s left", b.Strikes, minutes(b.timer())))
	case b.Mode == timeMode && b.Clock.Read == 0:
		g.explode("when a strike took the last of its time")
	}
}

func (g *Game) explode(cause string) {
	g.end(exploded, fmt.Sprintf("%s | solved %d/%d", cause, g.bomb.solved, len(g.bomb.bays)))
}

func (g *Game) end(outcome, how string) {
	b := g.bomb
	g.dropWaitingOf("", "the bomb is over")
	b.Outcome, b.EndedAt, b.PausedByMod = outcome, b.now, false
	b.Result = fmt.Sprintf("Bomb %s %s%s | seed %d", outcome, how, b.topPlayers(), b.Seed)
	b.queue, b.notes = nil, notes{}
	g.holds &^= restarted | Fault
	g.changed(&b.casing)
	g.changed(&b.queue)
	g.changed(&b.notes)
	g.redrawAll()

	news := b.Result
	if wait := g.rules.NextBombAfter; wait > 0 {
		b.NextAt = b.now + wait
		news += " | next bomb in " + minutes(wait)
	}
	g.announce(nil, news)
	g.play(outcome)
	g.out.change.Finished = g.report()
}

func (b *bomb) topPlayers() string {
	best := slices.SortedFunc(maps.Values(b.scores), func(x, y *score) int {
		return cmp.Or(y.Points-x.Points, strings.Compare(x.Player.ID, y.Player.ID))
	})
	var names []string
	for _, s := range best[:min(len(best), namedInResult)] {
		if s.Points > 0 || s.Solves > 0 {
			names = append(names, fmt.Sprintf("%s %+d", s.Player.Name(), s.Points))
		}
	}
	if names == nil {
		return ""
	}
	return " | top: " + strings.Join(names, ", ")
}

func (g *Game) report() *record.Report {
	b := g.bomb
	report := &record.Report{Heading: record.Heading{Bomb: b.number, Result: b.Result}, Edgework: b.Edgework.String()}
	for _, m := range b.bays {
		entry := record.ModuleReport{Name: m.kind.Name, Strikes: m.Mistakes}
		if m.Solved != nil {
			entry.SolvedBy = m.Solved.By
		}
		g.despiteFault(m, func() {
			entry.Display, _ = g.display(m)
			entry.Working = m.Module.Explain(&g.turn(m).Bomb)
		})
		report.Modules = append(report.Modules, entry)
	}
	return report
}

// despiteFault is for work that only reads a module, and that a broken one must
// not keep the others from.
func (g *Game) despiteFault(m *bay, read func()) {
	defer func() {
		if fault := recover(); fault != nil {
			g.out.Faults = append(g.out.Faults, fmt.Errorf("%s: %v", m.title(), fault))
		}
	}()
	read()
}
