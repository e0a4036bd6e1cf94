package game

import (
	"cmp"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// effects is what the game needs to remember of a module's turn.
type effects struct {
	struck bool
	// stopped says why the rest of a move goes, or is empty.
	stopped string
	// posted is the last text that the module said by itself.
	posted string
}

func (e effects) and(later effects) effects {
	return effects{e.struck || later.struck, cmp.Or(e.stopped, later.stopped), cmp.Or(later.posted, e.posted)}
}

// carryOut does what a module asked for in its turn. Points and strikes go to by.
func (g *Game) carryOut(m *bay, turn *modules.Turn, by viewer.Player) (done effects) {
	g.changedBay(m)
	for _, effect := range turn.Effects {
		switch effect.Type {
		case modules.SolveEffect:
			g.solve(m, by, effect.Points)
			done.stopped = "the module is solved"
		case modules.AwardEffect:
			g.award(m, by, effect.Text, effect.Points)
		case modules.StrikeEffect:
			g.strike(m, by, effect.Mistake)
			done.struck, done.stopped = true, "the move struck first"
		case modules.PostEffect:
			g.post(m, m.title()+": "+effect.Text)
			done.posted = effect.Text
		case modules.AlertEffect:
			g.announce(m, m.title()+": "+effect.Text)
			done.posted = effect.Text
		case modules.SoundEffect:
			g.play(effect.Text)
		case modules.InterruptEffect:
			g.dropWaiting(m, effect.Text)
			done.stopped = effect.Text
		}
	}
	m.schedule()
	return done
}

// deal gives a bay a new puzzle.
func (g *Game) deal(m *bay) effects {
	turn := g.turn(m)
	m.Module = m.kind.Deal(turn, m.Settings)
	return g.carryOut(m, turn, viewer.Player{})
}

// disarm is what a player's solve and a mod's have in common.
func (g *Game) disarm(m *bay, by viewer.Player, forced bool) {
	b := g.bomb
	m.Solved = &solve{By: by.Name(), At: b.now}
	m.Owner, m.Take = nil, nil
	m.schedule()
	b.solved++
	g.changedBay(m)
	g.play("solve")
	g.dropMovesOn(m, "the module is solved")
	if m.kind.IgnoredByBosses {
		return
	}
	b.feeders--
	for _, other := range b.bays {
		if boss, ok := other.Module.(modules.Boss); ok && other.Solved == nil && !b.struckOut() {
			turn := g.turn(other)
			boss.Fed(turn, forced)
			if done := g.carryOut(other, turn, by); done.struck {
				g.showAfter(other, by, done, chat.MustSend)
			}
		}
	}
}

func (g *Game) dropMovesOn(m *bay, reason string) {
	g.dropWaiting(m, reason)
	g.dropQueued(func(q queued) bool { return q.Module == m.number }, reason)
}
