package handle

import (
	"fmt"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/vote"
	"defusebot/commands"
)

var voteCommands = family{
	commands.VoteDetonate: func(c *Call) error { return c.startVote(vote.Detonate) },
	commands.VoteSolve:    func(c *Call) error { return c.startVote(vote.Solve) },
	commands.VoteUnclaim: func(c *Call) error {
		if c.Round.Claims.Owner(c.Number) == nil {
			return chat.Refuse("%s is not claimed", c.Slot.Tag())
		}
		return c.startVote(vote.Unclaim)
	},
	commands.Vote: castBallot,
}

func (c *Call) startVote(motion vote.Motion) error {
	if err := c.Game.StartVote(motion, c.Number, c.By); err != nil {
		return err
	}
	c.Game.Announce(event.Announced{Text: fmt.Sprintf("Vote started by %s: %s | those who work on it count as no until they vote", c.By.Name(), c.Game.Tally())})
	return nil
}

// ballots include the Twitch Plays mod's words.
var ballots = map[string]string{"yes": "yes", "y": "yes", "yea": "yes", "voteyea": "yes", "no": "no", "n": "no", "nay": "no", "votenay": "no"}

// castBallot is silent unless a vote is running, since other bots use the word too.
func castBallot(c *Call) error {
	switch {
	case c.Game.Votes.Running == nil:
		return nil
	case c.Text == "", c.Text == "time":
		return c.reply(chat.Reply{Text: "Vote: " + c.Game.Tally().String(), Priority: chat.View, Page: "vote"})
	case c.By.IsMod() && (c.Text == "cancel" || ballots[c.Text] == "no" && c.Game.Settings.GuardRails()):
		c.Game.CancelVote()
		return nil
	case c.Text == "cancel":
		return errModsOnly
	case c.Text == "remove":
		delete(c.Game.Votes.Running.Ballots, c.By.ID)
		c.Sink.Changed = true
		return c.tell(chat.Aside, chat.Say("your vote is withdrawn"))
	case ballots[c.Text] == "":
		return chat.Refuse("type !vote yes or !vote no")
	}
	if err := c.admit(); err != nil {
		return err
	}
	if err := c.Game.Votes.Running.Cast(c.By.ID, ballots[c.Text] == "yes"); err != nil {
		return err
	}
	return c.tell(chat.Aside, chat.Say("your %s is counted", ballots[c.Text]))
}
