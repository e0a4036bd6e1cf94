package event

import (
	"time"

	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/config"
)

// Events of votes.
type (
	// VoteStarted has the starter as its player.
	VoteStarted struct {
		Header
		Tally
	}
	// Voted is the player's ballot.
	Voted struct {
		Header
		Yes bool
	}
	// VoteEnded is a vote that ran its time, unless it was Cancelled.
	VoteEnded struct {
		Header
		Tally
		Cancelled bool
	}
	// VoteShown is the count so far.
	VoteShown struct {
		Answer
		Tally
	}
)

// Events of teams.
type (
	// Joined puts the player on a team.
	Joined struct {
		Header
		Team Team
	}
	// TeamsShown has each team's names. Their health is in the status.
	TeamsShown struct {
		Answer
		Names [2][]string
	}
	// TeamsEnded has no winner if their health is equal.
	TeamsEnded struct{ Header }
	// Rewarded is the points of a player whose team has won.
	Rewarded struct {
		Header
		Points int
	}
)

// Events that outlast a bomb. Each has the mod as its player.
type (
	// Benched has a Time of 0 if it is for good.
	Benched struct {
		Header
		Who  viewer.Player
		Time time.Duration
	}
	// Unbenched lets a viewer play again.
	Unbenched struct {
		Header
		Who viewer.Player
	}
	// ScoreChanged is a correction, which may Reset the score.
	ScoreChanged struct {
		Header
		Credit record.Credit
		Reset  bool
	}
	// SettingChanged has the value now in force.
	SettingChanged struct {
		Header
		config.Setting
	}
	// SettingsListed has every setting, and the keys of those that a mod has set.
	SettingsListed struct {
		Answer
		Settings   []config.Setting
		Overridden []string
		Unfit      map[string]error
	}
)
