package game

import (
	"cmp"
	"fmt"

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
		g.votes.Running.Ballots[r.ID] = a.Word[0] == 'y'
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
	if motion == event.Unclaim {
		g.votes.Running.Against = g.claims.Owner(r.module.Number).Login
	}
	g.clock.deadline(vote.Cooldown)
	return g.answer(r, &event.VoteStarted{Tally: g.tally()})
}

func (g poll) tally() event.Tally {
	v := g.votes.Running
	tally := event.Tally{Motion: v.Motion, Left: v.EndsAt - g.clock.Now}
	// Whoever counted when the vote began still counts when it ends.
	since := g.bomb.Now - guard.Recent - (vote.Length - tally.Left)
	affected := map[string]bool{}
	for _, s := range g.bomb.Slots {
		if s.Number == v.Module {
			tally.On = s.Module
		} else if v.Module != 0 || s.Solved != nil {
			continue
		}
		if owner := g.claims.Owner(s.Number); owner != nil {
			affected[cmp.Or(owner.ID, "@"+owner.Login)] = true
		}
		for _, id := range g.work.Since(s.Number, since) {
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

// cancelIfMoot ends a vote whose bomb, module or claim is gone.
func (g poll) cancelIfMoot() {
	v := g.votes.Running
	if v == nil {
		return
	}
	owner := cmp.Or(g.claims.Owner(v.Module), &viewer.Player{})
	if !g.Live() || v.Module != 0 && g.slot(v.Module).Solved != nil || v.Motion == event.Unclaim && owner.Login != v.Against {
		g.cancel()
	}
}

// close counts a vote, and acts as a mod would if it has passed.
func (g poll) close() {
	tally := g.tally()
	g.votes.Running = nil
	if g.announce(&event.VoteEnded{Tally: tally}); tally.Yes <= tally.No {
		return
	}
	action := map[event.Motion]Action{event.Detonate: Explode{}, event.Solve: Solve{}, event.Unclaim: Unclaim{}}[tally.Motion]
	r := request{Actor: byVote}
	err := g.find(&r, action.target(), tally.On.Number)
	if err = cmp.Or(err, action.apply(g.Game, r)); err != nil {
		panic(fmt.Errorf("a vote outlived what it was about: %w", err))
	}
}
