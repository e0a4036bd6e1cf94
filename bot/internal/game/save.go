package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"defusebot/bot/internal/record"
	"defusebot/modules/catalog"
)

// part is a piece of a bomb that is stored as JSON under its own name. Names and
// field tags are a stored format.
type part interface{ partName() string }

const (
	modulePrefix = "module/"
	playerPrefix = "player/"
)

func (*casing) partName() string  { return "bomb" }
func (*queue) partName() string   { return "queue" }
func (*notes) partName() string   { return "notes" }
func (*charges) partName() string { return "strikes" }
func (m *bay) partName() string   { return modulePrefix + strconv.Itoa(m.number) }
func (s *score) partName() string { return playerPrefix + s.Player.ID }

// Clock is how far the bomb has run. It names no channel.
func (g *Game) Clock() record.Clock {
	if g.bomb == nil {
		return record.Clock{}
	}
	return record.Clock{Bomb: g.bomb.number, Now: g.bomb.now}
}

// Change is what the store needs of an outcome, but for the clock. It must be
// asked for before the game goes on.
func (o *Outcome) Change() (record.Change, error) {
	change := o.change
	for _, p := range o.parts {
		state, err := json.Marshal(p)
		if err != nil {
			return change, fmt.Errorf("encoding %s: %w", p.partName(), err)
		}
		change.Parts = append(change.Parts, record.Part{Name: p.partName(), State: state})
	}
	return change, nil
}

// Load takes up a stored bomb after a restart. A live one comes back paused.
func (g *Game) Load(saved record.Saved) error {
	if err := g.Restore(g.holds, saved); err != nil {
		return err
	}
	if g.Live() {
		g.holds |= restarted
	}
	return nil
}

// Holds is for Restore.
func (g *Game) Holds() Hold { return g.holds }

// Restore puts the game back as it was stored, and forgets its outcome.
func (g *Game) Restore(holds Hold, saved record.Saved) error {
	var b *bomb
	if saved.Clock.Bomb != 0 {
		var err error
		if b, err = decode(saved); err != nil {
			return err
		}
	}
	g.bomb, g.holds, g.out = b, holds, Outcome{}
	return nil
}

func decode(saved record.Saved) (*bomb, error) {
	b := &bomb{number: saved.Clock.Bomb, now: saved.Clock.Now, runningSince: saved.Clock.Now, scores: map[string]*score{}}
	single := map[string]part{}
	for _, p := range []part{&b.casing, &b.queue, &b.notes, &b.charges} {
		single[p.partName()] = p
	}
	bays := map[string]*bay{}
	for _, stored := range saved.Parts {
		var err error
		if number, isModule := strings.CutPrefix(stored.Name, modulePrefix); isModule {
			bays[number], err = decodeBay(stored.State)
		} else if id, isPlayer := strings.CutPrefix(stored.Name, playerPrefix); isPlayer {
			b.scores[id] = &score{}
			err = json.Unmarshal(stored.State, b.scores[id])
		} else {
			err = json.Unmarshal(stored.State, single[stored.Name])
		}
		if err != nil {
			return nil, fmt.Errorf("its part %s: %w", stored.Name, err)
		}
	}
	if b.Clock.Speed <= 0 || len(bays) == 0 {
		return nil, errors.New("it lacks its clock or its modules")
	}
	for number := 1; number <= len(bays); number++ {
		m := bays[strconv.Itoa(number)]
		if m == nil {
			return nil, fmt.Errorf("it lacks module %d", number)
		}
		b.add(m)
		m.schedule()
		if m.Waiting != nil {
			m.Waiting.aim(b)
		}
	}
	return b, nil
}

func decodeBay(state []byte) (*bay, error) {
	var head struct {
		Kind string `json:"kind"`
	}
	if err := json.Unmarshal(state, &head); err != nil {
		return nil, err
	}
	kind := catalog.Find(head.Kind)
	if kind == nil {
		return nil, fmt.Errorf("this version has no kind %q", head.Kind)
	}
	m := newBay(kind, &stream{})
	m.Module = kind.New()
	return m, json.Unmarshal(state, m)
}
