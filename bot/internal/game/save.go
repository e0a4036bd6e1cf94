package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/record"
)

// A game is stored as JSON, in parts. Their names and field tags are a stored format.
const (
	modulePrefix = "module/"
	playerPrefix = "player/"
)

// part is a piece of state with its name, and the means to store and to read it.
type part struct {
	name   string
	encode func() ([]byte, error)
	decode func([]byte) error
}

func partOf[State any](name string, state *State) part {
	return part{name, func() ([]byte, error) { return json.Marshal(state) }, func(stored []byte) error { return json.Unmarshal(stored, state) }}
}

// smallParts are cheap enough to encode after every action, so no action has to say
// that it changed one.
func (g *Game) smallParts() []part {
	parts := []part{
		partOf(record.LastingPrefix+"clock", &g.clock),
		partOf(record.LastingPrefix+"schedule", &g.schedule),
		partOf(record.LastingPrefix+"bench", &g.bench),
		partOf(record.LastingPrefix+"votes", &g.votes),
		partOf(record.LastingPrefix+"settings", &g.Settings.Overrides),
	}
	if g.round == nil {
		return parts
	}
	return append(parts,
		partOf("bomb", &g.bomb.State),
		partOf("start", &g.start),
		partOf("strikes", &g.bomb.Penalties),
		partOf("claims", g.claims),
		partOf("queue", &g.queue),
		partOf("notes", &g.notes),
		partOf("shares", &g.shares),
		partOf("teams", &g.teams),
		partOf("lessons", &g.lessons),
	)
}

// workPart changes with every command, and is worth no row in each move's write.
func (r *round) workPart() part { return partOf("work", &r.work) }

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
		candidates = append(candidates, g.changedParts(credits)...)
		if all {
			candidates = append(candidates, g.workPart())
		}
	}
	for _, p := range candidates {
		state, err := p.encode()
		if err != nil {
			panic(fmt.Errorf("encoding %s: %w", p.name, err))
		}
		parts = append(parts, record.Part{Name: p.name, State: state})
	}
	return parts, credits
}

func (r *round) changedParts(credits []record.Credit) (parts []part) {
	for _, s := range r.bomb.Slots {
		if version := s.Version(); r.saved[s.Number] != version {
			r.saved[s.Number] = version
			parts = append(parts, partOf(modulePrefix+strconv.Itoa(s.Number), s))
		}
	}
	for _, credit := range credits {
		if total := r.scores[credit.Player.ID]; total != nil {
			parts = append(parts, partOf(playerPrefix+credit.Player.ID, total))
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

func (g *Game) decode(stored []record.Part, known []part) error {
	byNumber := map[string]*bomb.Slot{}
	for _, p := range stored {
		var err error
		if i := slices.IndexFunc(known, func(k part) bool { return k.name == p.Name }); i >= 0 {
			err = known[i].decode(p.State)
		} else if number, isModule := strings.CutPrefix(p.Name, modulePrefix); isModule {
			byNumber[number], err = bomb.DecodeSlot(p.State)
		} else if id, isPlayer := strings.CutPrefix(p.Name, playerPrefix); isPlayer && g.round != nil {
			g.scores[id] = &record.Credit{}
			err = json.Unmarshal(p.State, g.scores[id])
		} else {
			err = errors.New("this version does not know it")
		}
		if err != nil {
			return fmt.Errorf("its part %s: %w", p.Name, err)
		}
	}
	if g.round == nil {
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
