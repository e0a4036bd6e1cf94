package game

import (
	"cmp"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/guard"
	"defusebot/bot/internal/game/vote"
	"defusebot/bot/internal/viewer"
)

// byVote is the actor of what a vote decides. No login can have its ID.
var byVote = viewer.Actor{Player: viewer.Player{ID: "(vote)", Login: "a vote"}, Level: viewer.Mod}

type (
	// VoteDetonate starts a vote to end the bomb.
	VoteDetonate struct{ onLiveBomb }
	// VoteSolve starts a vote to solve a module.
	VoteSolve struct{ onUnsolved }
	// VoteUnclaim starts a vote to free a module.
	VoteUnclaim struct{ onUnsolved }
	// Vote is "yes", "no", a mod's "cancel", or nothing for the count. Other bots use the
	// word too, so it is silent unless a vote is running.
	Vote struct {
		onChannel
		question
		Word string
	}
)

func (VoteDetonate) apply(g *Game, r request) error { return poll{g}.start(r, event.Detonate) }

func (VoteSolve) apply(g *Game, r request) error { return poll{g}.start(r, event.Solve) }

func (VoteUnclaim) apply(g *Game, r request) error {
	if g.claims.Owner(r.module.Number) == nil {
		return event.NotClaimed
	}
	return poll{g}.start(r, event.Unclaim)
}

func (a Vote) apply(g *Game, r request) error {
	if g.votes.Running == nil {
		return nil
	}
	switch a.Word {
	case "":
		return g.answer(r, &event.VoteShown{Tally: poll{g}.tally()})
	case "cancel":
		if !r.IsMod() {
			return event.ModsOnly
		}
		poll{g}.cancel()
		return nil
	case "yes", "y", "no", "n":
		if _, err := g.admit(r.Actor); err != nil {
			return err
		}
		if err := g.votes.Running.Cast(r.ID, a.Word[0] == 'y'); err != nil {
			return err
		}
		return g.answer(r, &event.Voted{Yes: a.Word[0] == 'y'})
	}
	return event.BadBallot
}

// poll joins the running vote to the bomb that it is about.
type poll struct{ *Game }

func (g poll) start(r request, motion event.Motion) error {
	if err := g.votes.Start(motion, r.module.Number, r.Actor, g.clock.Now); err != nil {
		return err
	}
	g.votes.Running.Played = g.bomb.Now
	if motion == event.Unclaim {
		g.votes.Running.Against = *g.claims.Owner(r.module.Number)
	}
	g.clock.Deadline(vote.Cooldown)
	return g.answer(r, &event.VoteStarted{Tally: g.tally()})
}

func (g poll) tally() event.Tally {
	v := g.votes.Running
	tally := event.Tally{Motion: v.Motion, Left: v.EndsAt - g.clock.Now}
	// Whoever counted when the vote began still counts, even if they solve their module meanwhile.
	affected := map[string]bool{}
	for _, s := range g.bomb.Slots {
		if s.Number == v.Module {
			tally.On = s.Module
		} else if v.Module != 0 || s.Solved != nil && s.Solved.At <= v.Played {
			continue
		}
		if owner := g.claims.Owner(s.Number); owner != nil {
			affected[cmp.Or(owner.ID, "@"+owner.Login)] = true
		}
		for _, id := range g.work.Since(s.Number, v.Played-guard.Recent) {
			affected[id] = true
		}
	}
	tally.Yes, tally.No = v.Count(affected)
	return tally
}

func (g poll) cancel() {
	tally := g.tally()
	g.votes.Running = nil
	g.announce(&event.VoteEnded{Tally: tally, Cancelled: true})
}

// cancelIfMoot ends a vote whose bomb or module is gone, or whose module has a new owner.
// A vote to unclaim outlasts the claim, or its owner could dodge it by letting go for a moment.
func (g poll) cancelIfMoot() {
	v := g.votes.Running
	if v == nil {
		return
	}
	owner := cmp.Or(g.claims.Owner(v.Module), &v.Against)
	if !g.Live() || v.Module != 0 && g.slot(v.Module).Solved != nil || v.Motion == event.Unclaim && owner.Login != v.Against.Login {
		g.cancel()
	}
}

// close counts a vote, and acts as a mod would if it has passed.
func (g poll) close() {
	tally, against := g.tally(), g.votes.Running.Against
	g.votes.Running = nil
	if g.announce(&event.VoteEnded{Tally: tally}); tally.Yes <= tally.No {
		return
	}
	switch tally.Motion {
	case event.Detonate:
		g.end(event.Result{Outcome: event.Exploded, Cause: event.Ordered, By: byVote.Name()})
	case event.Solve:
		g.bomb.ForceSolve(g.slot(tally.On.Number), byVote)
	case event.Unclaim:
		g.claims.Bar(tally.On, against)
	}
}
