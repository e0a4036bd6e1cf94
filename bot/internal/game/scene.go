package game

import (
	"fmt"
	"time"

	"defusebot/bot/internal/scene"
	"defusebot/modules"
)

// shown is what the overlay last got of a bay. None of it is stored.
type shown struct {
	view modules.View
	// stale says that the bay has changed since view was taken, at revision.
	stale     bool
	revision  uint64
	attention uint64
}

// attend gives a module a claim to one of the overlay's large places.
func (g *Game) attend(m *bay) {
	g.attention++
	m.attention, m.stale = g.attention, true
}

func (g *Game) redrawAll() {
	if g.bomb != nil {
		for _, m := range g.bomb.bays {
			m.stale = true
		}
	}
}

// Draw fills in a scene's bomb and hint, with the modules that have changed since
// an earlier revision. The scene's own revision must be newer than any before it.
func (g *Game) Draw(sc *scene.Scene, since uint64) {
	sc.Hint = "No bomb is live. " + g.howToStart()
	if g.Live() {
		m := g.bomb.forNewcomer()
		sc.Hint = fmt.Sprintf("Type %s to see module %d, %s for its moves, %s for its rules", m.command("view"), m.number, m.command("help"), m.command("manual"))
	}
	if g.bomb == nil {
		return
	}
	sc.Bomb = g.drawCasing()
	for _, m := range g.bomb.bays {
		if m.stale || g.untilRedraw(m) <= 0 {
			m.view = modules.View{Face: brokenFace{}}
			g.despiteFault(m, func() { m.view = m.Module.View(&g.turn(m).Bomb) })
			m.stale, m.revision = false, sc.Revision
		}
		if m.revision > since {
			sc.Bomb.Modules = append(sc.Bomb.Modules, m.draw())
		}
		if wait := g.untilRedraw(m); wait != never && (sc.Refresh == 0 || wait < sc.Refresh) {
			sc.Refresh = wait
		}
	}
}

func (g *Game) untilRedraw(m *bay) time.Duration {
	if m.view.Until == 0 || m.Solved != nil || !g.Live() || g.paused() {
		return never
	}
	return m.view.Until - g.bomb.now
}

func (g *Game) drawCasing() *scene.Bomb {
	b := g.bomb
	drawn := &scene.Bomb{
		Number:      b.number,
		Mode:        string(b.Mode),
		Clock:       b.timer(),
		Strikes:     b.Strikes,
		StrikeLimit: b.StrikeLimit,
		Multiplier:  float64(b.Multiplier) / 10,
		Paused:      g.whyPaused(),
		Outcome:     b.Outcome,
		Result:      b.Result,
		Edgework:    b.Edgework,
		Size:        len(b.bays),
		Solved:      b.solved,
	}
	if g.Live() && !g.paused() {
		if drawn.Rate = float64(b.Clock.Speed) / fullSpeed; !b.Clock.CountsUp {
			drawn.Rate = -drawn.Rate
		}
	}
	for _, q := range b.queue {
		label, command := q.shown()
		drawn.Queue = append(drawn.Queue, scene.Queued{Name: label, Player: q.Author.Name(), Command: command})
	}
	for i, n := range b.notes {
		drawn.Notes[i] = n.String()
	}
	return drawn
}

func (m *bay) draw() scene.Module {
	drawn := scene.Module{Number: m.number, Name: m.kind.Name, Boss: m.kind.Boss, Strikes: m.Strikes, Attention: m.attention, Face: m.view.Face}
	if m.Solved != nil {
		drawn.Solved, drawn.Owner = true, m.Solved.By
	} else if m.Owner != nil {
		drawn.Owner = m.ownerName()
	}
	if m.Waiting != nil {
		drawn.Waiting = m.Waiting.String()
	}
	return drawn
}

// brokenFace stands in for a module that panics when it is looked at.
type brokenFace struct{}

func (brokenFace) Text() string    { return "out of order" }
func (brokenFace) Picture() string { return "" }
