package game

import (
	"slices"
	"strconv"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// The questions, by what they are about.
type (
	ofChannel struct {
		onChannel
		question
	}
	ofBomb struct {
		onAnyBomb
		question
	}
	ofLiveBomb struct {
		onLiveBomb
		question
	}
	ofModule struct {
		onModule
		question
	}
)

// The actions that only ask.
type (
	// ShowHelp says how to play.
	ShowHelp struct{ ofChannel }
	// ShowStatus shows the clock, strikes and solves.
	ShowStatus struct{ ofLiveBomb }
	// ShowEdgework shows the bomb's edgework.
	ShowEdgework struct{ ofBomb }
	// ShowMission names the bomb's mission.
	ShowMission struct{ ofBomb }
	// ShowLog shows the last bomb's result.
	ShowLog struct{ ofChannel }
	// ShowMoves shows a module's help.
	ShowMoves struct{ ofModule }
	// ShowManual links to a module's manual.
	ShowManual struct{ ofModule }
	// FindManual links to the manual of a kind.
	FindManual struct {
		ofChannel
		Kind string
	}
	// ShowOwner says who has a module.
	ShowOwner struct{ ofModule }
	// ShowPoints says what a module earns.
	ShowPoints struct{ ofModule }
	// Explain shows a module's working, once that gives nothing away.
	Explain struct{ ofModule }
	// ExplainLast is Explain for a module of the last bomb to end.
	ExplainLast struct {
		ofChannel
		Module int
	}
	// ListModules lists all modules or, on a live bomb, some: by a filter, and by the
	// name of their kind or their owner.
	ListModules struct {
		ofBomb
		Filter      event.Filter
		Kind, Owner string
	}
	// ListMissions lists what Run can start by name.
	ListMissions struct{ ofChannel }
	// ListQueue lists the queued moves.
	ListQueue struct{ ofLiveBomb }
	// ShowRank shows the standing of a player or a place or, with no name, the actor's.
	ShowRank struct {
		ofChannel
		Name string
	}
	// ShowTop lists the channel's best players.
	ShowTop struct{ ofChannel }
)

func (ShowHelp) apply(g *Game, r request) error { return g.answer(r, &event.HelpShown{}) }

func (ShowStatus) apply(g *Game, r request) error { return g.answer(r, &event.StatusShown{}) }

func (ShowMoves) apply(g *Game, r request) error { return g.answer(r, &event.MovesShown{}) }

func (ShowManual) apply(g *Game, r request) error {
	return g.answer(r, &event.ManualShown{Kind: r.module.Kind})
}

func (ShowOwner) apply(g *Game, r request) error {
	return g.answer(r, &event.OwnerShown{Listed: g.listed(r.slot)})
}

func (ShowMission) apply(g *Game, r request) error {
	return g.answer(r, &event.MissionShown{Name: g.bomb.Mission})
}

func (ShowPoints) apply(g *Game, r request) error {
	return g.answer(r, &event.PointsShown{Points: g.bomb.Earns(r.module.Kind.Points)})
}

func (ShowEdgework) apply(g *Game, r request) error {
	return g.answer(r, &event.EdgeworkShown{Edgework: g.bomb.Edgework})
}

func (ListMissions) apply(g *Game, r request) error {
	return g.answer(r, &event.MissionsListed{Missions: g.Settings.Missions, Default: g.Settings.Game.DefaultMission})
}

func (ListQueue) apply(g *Game, r request) error {
	return g.answer(r, &event.QueueListed{Moves: g.queue.List()})
}

func (a FindManual) apply(g *Game, r request) error {
	for _, kind := range catalog.Kinds() {
		if isNamed(kind, a.Kind) {
			return g.answer(r, &event.ManualShown{Kind: kind})
		}
	}
	return event.NoSuchKind
}

// isNamed reports whether a name is the kind's or, being no kind's, a part of it.
func isNamed(kind *modules.Kind, name string) bool {
	if exact := catalog.Find(name); exact != nil {
		return exact == kind
	}
	return strings.Contains(strings.ToLower(kind.Name), name)
}

func (Explain) apply(g *Game, r request) error {
	if r.slot.Solved == nil && g.Live() && !g.bomb.Mode.Practice {
		return event.NotExplainedYet
	}
	explained := &event.Explained{Summary: r.slot.Explain().Summary, Strikes: r.slot.Mistakes}
	if !g.Live() {
		explained.Bomb = record.Heading{Bomb: g.number, Untouched: g.start.Untouched}
	}
	return g.answer(r, explained)
}

func lastReport(g *Game) (*record.Report, error) {
	number := g.Clock().Bomb
	if g.Live() {
		number--
	}
	report, err := g.world.Report(number)
	switch {
	case err != nil:
		return nil, event.ScoresUnreadable
	case report == nil:
		return nil, event.NoLastBomb
	}
	return report, nil
}

func (ShowLog) apply(g *Game, r request) error {
	report, err := lastReport(g)
	if err != nil {
		return err
	}
	return g.answer(r, &event.LogShown{Heading: report.Heading})
}

func (a ExplainLast) apply(g *Game, r request) error {
	report, err := lastReport(g)
	if err != nil {
		return err
	}
	if a.Module < 1 || a.Module > len(report.Modules) {
		return event.Refusal{Reason: event.NoLastModule, Count: len(report.Modules)}
	}
	if g.Live() && report.Reveals(g.bomb.Edgework) {
		return event.SameSeed
	}
	m := report.Modules[a.Module-1]
	r.module = event.Module{Number: a.Module, Kind: &modules.Kind{Name: m.Name}}
	return g.answer(r, &event.Explained{Summary: m.Working.Summary, Strikes: m.Strikes, Bomb: report.Heading})
}

func (a ListModules) apply(g *Game, r request) error {
	if a.Filter != event.AllModules && !g.Live() {
		return event.NoBomb
	}
	var owner viewer.Player
	if a.Owner != "" {
		var seen bool
		if owner, seen = g.world.FindPlayer(a.Owner); !seen {
			return event.UnknownPlayer
		}
	}
	listed := slices.DeleteFunc(g.list(a.Filter), func(m event.Listed) bool {
		return a.Kind != "" && !isNamed(m.Kind, a.Kind) || a.Owner != "" && !g.claims.Owns(m.Number, owner)
	})
	return g.answer(r, &event.ModulesListed{Filter: a.Filter, Modules: listed})
}

func (r *round) list(filter event.Filter) (listed []event.Listed) {
	for _, s := range r.bomb.Slots {
		if m := r.listed(s); filter.Passes(m) {
			listed = append(listed, m)
		}
	}
	return listed
}

func (r *round) listed(s *bomb.Slot) event.Listed {
	return event.Listed{Module: s.Module, Solved: s.Solved != nil, Owner: r.claims.Owner(s.Number)}
}

func (a ShowRank) apply(g *Game, r request) error {
	player := r.Player
	if a.Name != "" {
		var seen bool
		if player, seen = g.world.FindPlayer(a.Name); !seen {
			return a.byPlace(g, r)
		}
	}
	standing, err := g.world.Rank(player.ID)
	if err != nil {
		return event.ScoresUnreadable
	}
	standing.Player = player
	return g.answer(r, &event.RankShown{Standing: standing})
}

func (a ShowRank) byPlace(g *Game, r request) error {
	place, err := strconv.Atoi(strings.TrimPrefix(a.Name, "#"))
	if err != nil {
		return event.UnknownPlayer
	}
	best, err := g.world.Top()
	switch {
	case err != nil:
		return event.ScoresUnreadable
	case place < 1 || place > len(best):
		return event.Refusal{Reason: event.NoSuchPlace, Count: len(best)}
	}
	return g.answer(r, &event.RankShown{Standing: best[place-1]})
}

func (ShowTop) apply(g *Game, r request) error {
	best, err := g.world.Top()
	if err != nil {
		return event.ScoresUnreadable
	}
	return g.answer(r, &event.TopShown{Best: best})
}
