package game

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/desks"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/stored"
)

func (g *Game) pieces() []stored.Piece {
	return append(g.Desks.Pieces(),
		stored.Whole(record.LastingPrefix+"clock", &g.Time),
		stored.Whole(record.LastingPrefix+"schedule", &g.Schedule),
		stored.Whole(record.LastingPrefix+"bench", &g.Bench),
		stored.Whole(record.LastingPrefix+"votes", &g.Votes),
		stored.Whole(record.LastingPrefix+"posted", &g.Posted),
		stored.Whole(record.LastingPrefix+"off", &g.Off),
		stored.Whole(record.LastingPrefix+"forgetting", &g.Forgetting),
		stored.Whole(record.LastingPrefix+"settings", &g.Settings.Overrides),
	)
}

// Clock is how far the bomb has run. It names no channel.
func (g *Game) Clock() record.Clock {
	if g.Round == nil {
		return record.Clock{}
	}
	return record.Clock{Bomb: g.Round.Number, Now: g.Round.Bomb.Now}
}

// Changes adds the credits and the forgotten since the last call, and every part that may have changed
// since then. With all, it also adds the parts that are normally saved only every 5 s.
func (g *Game) Changes(change *record.Change, all bool) {
	change.Date, change.Credits, change.Forget = g.Calendar, g.credits, g.forgotten
	g.credits, g.forgotten = nil, nil
	for _, piece := range g.pieces() {
		change.Parts = piece.Changes(change.Parts)
	}
	if g.Round != nil {
		change.Parts = g.Round.Changes(change.Parts, all)
	}
}

// Load takes up a stored game after a restart. A live bomb comes back paused.
func (g *Game) Load(saved record.Saved) error {
	err := g.Restore(g.pauses, saved)
	// A bomb that waits for its first player needs no pause, and nor does a practice, on which nothing expires.
	if g.isPlayed() && g.Round.Mode.HidesWorking() {
		g.pauses |= event.RestartPause
		g.awaitResume()
	}
	if err == nil {
		g.Desks.Sleep()
	}
	return err
}

// Restore puts the game back as it was stored, and forgets what has happened since.
func (g *Game) Restore(pauses event.Pause, saved record.Saved) (err error) {
	g.Round, g.pauses, g.credits, g.forgotten = nil, pauses&^event.OffPause, nil, nil
	g.lasting, g.Settings.Overrides = lasting{}, map[string]string{}
	g.Desks = desks.New(deskRoom{g}, &g.Time)
	clear(g.solves)
	var ofRound []record.Part
	pieces := g.pieces()
	for _, part := range saved.Parts {
		if !strings.HasPrefix(part.Name, record.LastingPrefix) {
			ofRound = append(ofRound, part)
		} else if err := stored.Read(part, pieces...); err != nil {
			return fmt.Errorf("its part %s: %w", part.Name, err)
		}
	}
	if saved.Clock.Bomb == 0 {
		// A bomb that was dropped by hand takes its vote with it.
		g.Votes.Running = nil
	} else {
		g.Round, err = round.Load(shared{g}, saved.Clock.Bomb, saved.Clock.Now, ofRound)
	}
	g.SetCalendar(g.Time.Date)
	if err := cmp.Or(err, g.Desks.Decode()); err != nil {
		return err
	}
	g.Settings.Apply()
	g.planNext()
	g.actedAt = g.Time.Now
	return nil
}
