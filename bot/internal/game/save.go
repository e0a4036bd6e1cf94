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

// A round is stored as JSON, in parts. Their names and field tags are a stored format.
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
func (r *round) smallParts() []part {
	return []part{
		partOf("bomb", &r.bomb.State),
		partOf("strikes", &r.bomb.Penalties),
		partOf("claims", r.claims),
		partOf("queue", &r.queue),
		partOf("notes", &r.notes),
	}
}

// Clock is how far the bomb has run. It names no channel.
func (g *Game) Clock() record.Clock {
	if g.round == nil {
		return record.Clock{}
	}
	return record.Clock{Bomb: g.number, Now: g.bomb.Now}
}

// Changes has the credits since the last call, and every part that may have changed
// since then: the small ones, the slots with a new version, and the credited players.
func (g *Game) Changes() (parts []record.Part, credits []record.Credit) {
	if g.round == nil {
		return nil, nil
	}
	credits, g.credits = g.credits, nil
	candidates := g.smallParts()
	for _, s := range g.bomb.Slots {
		if version := s.Version(); g.saved[s.Number] != version {
			g.saved[s.Number] = version
			candidates = append(candidates, partOf(modulePrefix+strconv.Itoa(s.Number), s))
		}
	}
	for _, credit := range credits {
		candidates = append(candidates, partOf(playerPrefix+credit.Player.ID, g.scores[credit.Player.ID]))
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

// Load takes up a stored bomb after a restart. A live one comes back paused.
func (g *Game) Load(saved record.Saved) error {
	err := g.Restore(g.pauses, saved)
	if g.Live() {
		g.pauses |= event.RestartPause
	}
	return err
}

// Restore puts the game back as it was stored, and forgets what has happened since.
func (g *Game) Restore(pauses event.Pause, saved record.Saved) (err error) {
	g.round, g.pauses, g.events, g.credits = nil, pauses, nil, nil
	if saved.Clock.Bomb != 0 {
		g.round, err = g.decode(saved)
	}
	return err
}

func (g *Game) decode(saved record.Saved) (*round, error) {
	r := g.newRound(saved.Clock.Bomb, &bomb.Bomb{Now: saved.Clock.Now})
	small, byNumber := r.smallParts(), map[string]*bomb.Slot{}
	for _, stored := range saved.Parts {
		err := errors.New("this version does not know it")
		if number, isModule := strings.CutPrefix(stored.Name, modulePrefix); isModule {
			byNumber[number], err = bomb.DecodeSlot(stored.State)
		} else if id, isPlayer := strings.CutPrefix(stored.Name, playerPrefix); isPlayer {
			r.scores[id] = &record.Credit{}
			err = json.Unmarshal(stored.State, r.scores[id])
		} else if i := slices.IndexFunc(small, func(p part) bool { return p.name == stored.Name }); i >= 0 {
			err = small[i].decode(stored.State)
		}
		if err != nil {
			return nil, fmt.Errorf("its part %s: %w", stored.Name, err)
		}
	}
	slots := make([]*bomb.Slot, len(byNumber))
	for i := range slots {
		if slots[i] = byNumber[strconv.Itoa(i+1)]; slots[i] == nil {
			return nil, fmt.Errorf("it lacks module %d", i+1)
		}
	}
	if err := r.bomb.Restore(host{g}, slots); err != nil {
		return nil, err
	}
	return r, nil
}
