package game

import (
	"cmp"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/vote"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

// byVote is the actor of what a vote decides. No login can have its ID.
var byVote = viewer.Actor{Player: viewer.Player{ID: "(vote)", Login: "a vote"}, Level: commands.Mod}

// StartVote starts a vote on a module, or with 0 on the whole bomb.
func (g *Game) StartVote(motion vote.Motion, module int, by viewer.Actor) error {
	if err := g.checkMayVote(); err != nil {
		return err
	}
	if err := g.Votes.Start(motion, module, by, g.Time.Now); err != nil {
		return err
	}
	g.Votes.Running.Played = g.Round.Bomb.Now
	if motion == vote.Unclaim {
		g.Votes.Running.Against = *g.Round.Claims.Owner(module)
	}
	g.Time.Deadline(vote.Cooldown)
	return nil
}

func (g *Game) checkMayVote() error {
	switch {
	case !g.Settings.GuardRails():
		return nil
	case g.Round.Bomb.PausedByMod:
		return chat.Refuse("there are no votes while a mod has paused the bomb")
	case g.Round.Status().Health != nil:
		return chat.Refuse("there are no votes between teams, since the larger would win them. Ask a mod")
	}
	return nil
}

// Tally is the running vote as it stands.
func (g *Game) Tally() vote.Tally {
	v := g.Votes.Running
	tally := vote.Tally{Question: "Detonate the bomb?", Left: v.EndsAt - g.Time.Now}
	if v.Module != 0 {
		tally.Question = map[vote.Motion]string{vote.Solve: "Solve ", vote.Unclaim: "Unclaim "}[v.Motion] + g.Round.Slot(v.Module).Title() + "?"
	}
	tally.Yes, tally.No = v.Count(g.Round.Rails.Affected(v.Module, v.Played))
	return tally
}

// CancelVote ends the running vote, which then does nothing.
func (g *Game) CancelVote() { g.endVote("cancelled") }

func (g *Game) endVote(verdict string) {
	tally := g.Tally()
	g.Votes.Running = nil
	g.Announce(event.Announced{Text: "Vote " + verdict + ": " + tally.Count() + " | " + tally.Question})
}

// cancelVoteIfMoot ends a vote whose bomb or module is gone, or whose module has a new owner.
// A vote to unclaim outlasts the claim, or the owner could dodge it by letting go for a moment.
func (g *Game) cancelVoteIfMoot() {
	v := g.Votes.Running
	if v == nil {
		return
	}
	owner := cmp.Or(g.Round.Claims.Owner(v.Module), &v.Against)
	if !g.Live() || g.checkMayVote() != nil || v.Module != 0 && g.Round.Slot(v.Module).Solved != nil || v.Motion == vote.Unclaim && owner.Login != v.Against.Login {
		g.CancelVote()
	}
}

// closeVote counts the vote, and acts as a mod would if it has passed.
func (g *Game) closeVote() {
	v, tally := g.Votes.Running, g.Tally()
	if tally.Yes <= tally.No {
		g.endVote("failed")
		return
	}
	g.endVote("passed")
	switch v.Motion {
	case vote.Detonate:
		g.Round.End(event.Result{Outcome: event.Exploded, Cause: event.Voted, By: byVote.Name()})
	case vote.Solve:
		g.Round.Bomb.ForceSolve(g.Round.Slot(v.Module), byVote)
	case vote.Unclaim:
		g.Round.Claims.Bar(g.Round.Slot(v.Module).Module, v.Against)
	}
}
