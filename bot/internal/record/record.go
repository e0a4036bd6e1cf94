// Package record holds what the game hands to the store and gets back from it.
package record

import (
	"slices"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// Change is all that one chat line or wake did to a channel. It is stored
// whole or not at all.
type Change struct {
	// Clock names the bomb. A number other than the stored one starts a new bomb,
	// and the old one's parts go. With 0 the change has only credits and lasting parts.
	Clock Clock
	// Parts are those that changed.
	Parts    []Part
	Timeline []Entry
	Credits  []Credit
	// Finished is set by the change that ends the bomb. Its parts stay, for
	// "explain", until the next bomb.
	Finished *Report
	// Revived takes back the report of a bomb that is live again.
	Revived bool
	// Erase blanks the moves that it covers, in this bomb's timeline and report.
	Erase *chat.Removal
	// Date is when the Credits were earned.
	Date time.Time
	// NewSeason sets everyone's points to 0.
	NewSeason bool
	// Forget takes these viewers out of the channel's scores and bombs, after all the rest.
	Forget []viewer.Player
}

// Clock is how far a channel's bomb has run.
type Clock struct {
	Channel string
	// Bomb counts the channel's bombs from 1.
	Bomb int64
	// Now is the real time played, without pauses.
	Now time.Duration
}

// Today is how long the store knows when points were earned.
const Today = 12 * time.Hour

// LastingPrefix starts the name of a part that outlasts its bomb.
const LastingPrefix = "channel/"

// Part is a piece of a game's state that is written on its own. With no State, it is deleted.
type Part struct {
	Name  string
	State []byte
}

// Saved is a channel's latest bomb. Clock.Bomb is 0 if there has been none.
type Saved struct {
	Clock Clock
	Parts []Part
}

// Entry is one line of a bomb's timeline.
type Entry struct {
	// Timer is what the bomb's clock read.
	Timer time.Duration
	// Text is in the bot's own words. For a move it is the author's name.
	Text string
	// Move is a viewer's command, such as "!1 cut 3", with the IDs of its author
	// and message. All three are empty for an event.
	Move, UserID, MessageID string
}

// Credit adds to a player's score and updates their names. With all three
// amounts 0, it only records that the player was seen.
type Credit struct {
	Player  viewer.Player `json:"player"`
	Points  int           `json:"points"`
	Solves  int           `json:"solves"`
	Strikes int           `json:"strikes"`
}

// Standing is a player's totals in a channel. Equal points share a rank. Rank
// is 0 for a player who was seen but has never scored, solved or struck.
type Standing struct {
	Credit
	Rank int
}

// Without is a list of the best without some logins, ranked afresh.
func Without(top []Standing, logins []string) []Standing {
	return Ranked(slices.DeleteFunc(slices.Clone(top), func(s Standing) bool { return slices.Contains(logins, s.Player.Login) }))
}

// Ranked fills in the ranks of a list of the best. Equal points share a rank.
func Ranked(top []Standing) []Standing {
	for i := range top {
		top[i].Rank = i + 1
		if i > 0 && top[i].Points == top[i-1].Points {
			top[i].Rank = top[i-1].Rank
		}
	}
	return top
}

// Heading is a finished bomb in a list.
type Heading struct {
	Bomb  int64     `json:"bomb"`
	Ended time.Time `json:"ended"`
	// Result is the message that ended it, seed included.
	Result string `json:"result"`
	// Untouched says that nobody made a move, so that the bomb has no page.
	Untouched bool `json:"untouched,omitempty"`
}

// Report is a finished bomb. Its JSON is a stored format.
type Report struct {
	Heading
	Edgework string         `json:"edgework"`
	Modules  []ModuleReport `json:"modules"`
	// Timeline is filled in by the store when it reads a report.
	Timeline []Entry `json:"-"`
}

// Reveals reports whether the report would give away the answers of a live bomb. One seed always deals
// the same edgework, which unlike the seed is no secret.
func (r *Report) Reveals(live modules.Edgework) bool { return r.Edgework == live.String() }

// ModuleReport is how one module of a finished bomb went.
type ModuleReport struct {
	Name string `json:"name"`
	// SolvedBy is empty for a module that was not solved.
	SolvedBy string `json:"solved_by,omitempty"`
	// Forced says that a mod or a vote solved it.
	Forced bool `json:"forced,omitempty"`
	// Team is the solver's, if teams played.
	Team     string `json:"team,omitempty"`
	Settings string `json:"settings,omitempty"`
	// Resets counts how often a mod dealt it afresh, and Wipes how often it did so itself.
	Resets int `json:"resets,omitempty"`
	Wipes  int `json:"wipes,omitempty"`
	// Omitted counts the oldest strikes, which were past the limit of those that are kept.
	Omitted int             `json:"omitted,omitempty"`
	Display string          `json:"display"`
	Working modules.Working `json:"working"`
	Strikes []Strike        `json:"strikes,omitempty"`
}

// Strike is a mistake and who made it.
type Strike struct {
	By string `json:"by"`
	modules.Mistake
	// Display is what the module showed before the move. Old reports lack it.
	Display string `json:"display,omitempty"`
	// Seen is the Working's at the time, and Timer what the clock read. Old reports lack both.
	Seen  []modules.Step `json:"seen,omitempty"`
	Timer *time.Duration `json:"timer,omitempty"`
	// Resets and Wipes are the module's by then.
	Resets int `json:"resets,omitempty"`
	Wipes  int `json:"wipes,omitempty"`
	// Removed says that a mod took it back, and Uncounted that a guard rail spared the bomb.
	Removed   bool `json:"removed,omitempty"`
	Uncounted bool `json:"uncounted,omitempty"`
	// UserID and MessageID name the move's message. Once a mod deletes that, Entered is empty.
	UserID    string `json:"user_id,omitempty"`
	MessageID string `json:"message_id,omitempty"`
}

// Erase blanks what a viewer entered, if a mod has deleted the message.
func (s *Strike) Erase(removal chat.Removal) (erased bool) {
	erased = s.Entered != "" && removal.Covers(s.UserID, s.MessageID)
	if erased {
		s.Entered, s.Slip = "", ""
	}
	return erased
}
