package game

import (
	"fmt"
	"strconv"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/stored"
)

const modulePrefix = "module/"

// smallParts are cheap enough to encode after every action, so no action has to say
// that it changed one.
func (g *Game) smallParts() []stored.Piece {
	parts := []stored.Piece{
		stored.Whole(record.LastingPrefix+"clock", &g.clock),
		stored.Whole(record.LastingPrefix+"schedule", &g.schedule),
		stored.Whole(record.LastingPrefix+"bench", &g.bench),
		stored.Whole(record.LastingPrefix+"votes", &g.votes),
		stored.Whole(record.LastingPrefix+"settings", &g.Settings.Overrides),
	}
	if g.round == nil {
		return parts
	}
	return append(parts,
		stored.Whole("bomb", &g.bomb.State),
		stored.Whole("start", &g.start),
		stored.Whole("strikes", &g.bomb.Penalties),
		stored.Whole("claims", g.claims),
		stored.Whole("queue", &g.queue),
		stored.Whole("notes", &g.notes),
		g.shares.Under("share/"),
		g.scores.Under("player/"),
		g.teams.Members.Under("member/"),
		stored.Whole("teams", &g.teams),
		stored.Whole("lessons", &g.lessons),
	)
}

// workPart changes with every command, and is worth no row in each move's write.
func (r *round) workPart() stored.Piece { return stored.Whole("work", &r.work) }

// Clock is how far the bomb has run. It names no channel.
func (g *Game) Clock() record.Clock {
	if g.round == nil {
		return record.Clock{}
	}
	return record.Clock{Bomb: g.number, Now: g.bomb.Now}
}

// Changes has the credits since the last call, and every part that may have changed
// since then: the small ones, the slots with a new version, and the credited players.
// Only with all does it have who is working where.
func (g *Game) Changes(all bool) (parts []record.Part, credits []record.Credit) {
	credits, g.credits = g.credits, nil
	candidates := g.smallParts()
	if g.round != nil {
		parts = g.changedSlots()
		if all {
			candidates = append(candidates, g.workPart())
		}
	}
	for _, piece := range candidates {
		parts = piece.Changes(parts)
	}
	return parts, credits
}

func (r *round) changedSlots() (parts []record.Part) {
	for _, s := range r.bomb.Slots {
		if version := s.Version(); r.saved[s.Number] != version {
			r.saved[s.Number] = version
			parts = append(parts, stored.Encode(modulePrefix+strconv.Itoa(s.Number), s))
		}
	}
	return parts
}

// Load takes up a stored game after a restart. A live bomb comes back paused.
func (g *Game) Load(saved record.Saved) error {
	err := g.Restore(g.pauses, saved)
	if g.Live() {
		g.pauses |= event.RestartPause
	}
	return err
}

// Restore puts the game back as it was stored, and forgets what has happened since.
func (g *Game) Restore(pauses event.Pause, saved record.Saved) error {
	g.round, g.pauses, g.events, g.credits = nil, pauses, nil, nil
	g.lasting, g.Settings.Overrides = lasting{}, map[string]string{}
	known := g.smallParts()
	if saved.Clock.Bomb != 0 {
		g.round = newRound(host{g}, saved.Clock.Bomb, &bomb.Bomb{Now: saved.Clock.Now})
		known = append(g.smallParts(), g.workPart())
	}
	if err := g.decode(saved.Parts, known); err != nil {
		g.round = nil
		return err
	}
	g.Settings.Apply()
	g.schedule.Plan(&g.clock, g.Settings.Game.NextBombAfter, g.Live())
	g.markActed()
	return nil
}

func (g *Game) decode(parts []record.Part, known []stored.Piece) error {
	byNumber := map[string]*bomb.Slot{}
	for _, p := range parts {
		var err error
		if number, isModule := strings.CutPrefix(p.Name, modulePrefix); isModule {
			byNumber[number], err = bomb.DecodeSlot(p.State)
		} else {
			err = stored.Read(p, known...)
		}
		if err != nil {
			return err
		}
	}
	if g.round == nil {
		// The bomb was dropped by hand, and its vote goes with it.
		g.votes.Running = nil
		return nil
	}
	slots := make([]*bomb.Slot, len(byNumber))
	for i := range slots {
		if slots[i] = byNumber[strconv.Itoa(i+1)]; slots[i] == nil {
			return fmt.Errorf("it lacks module %d", i+1)
		}
	}
	return g.bomb.Restore(host{g}, slots)
}
