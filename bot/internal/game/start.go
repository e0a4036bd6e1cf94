package game

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/commands"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

const (
	viewersModules   = 11
	leastTime        = 5 * time.Minute
	leastStrikes     = 3
	modulesPerStrike = 12
)

func (g *Game) run(r request) error {
	if g.Live() {
		return errors.New("a bomb is already live; !modules lists what is on it")
	}
	if g.rules.WhoMayRun == commands.Mod && !r.from.Mod {
		return errors.New("only a mod can start a bomb here")
	}
	o, err := g.readOrder(r.Text)
	if err != nil {
		return err
	}
	if o.hasOptions() && !r.from.Mod {
		return errors.New("only a mod can list kinds or add options. Try !run, !run 5 vanilla, or a name from !missions")
	}
	b, err := g.build(o)
	if err != nil {
		return err
	}
	// The default mission is the streamer's own choice, whatever its size.
	if isDefault := o.mission != nil && o.mission.Name == g.rules.DefaultMission; len(b.bays) > viewersModules && !r.from.Mod && !isDefault {
		return fmt.Errorf("only a mod can start a bomb of over %d modules", viewersModules)
	}
	g.start(b, o.mission)
	return nil
}

// Start starts the default mission.
func (g *Game) Start() {
	o := &order{mode: normalMode, mission: findMission(g.rules.Missions, g.rules.DefaultMission)}
	b, err := g.build(o)
	if err != nil {
		panic(fmt.Errorf("the config let a bad mission through: %w", err))
	}
	g.start(b, o.mission)
}

// build makes a bomb whose modules are not dealt yet, and changes nothing.
func (g *Game) build(o *order) (*bomb, error) {
	b := &bomb{casing: casing{Mode: o.mode}, scores: map[string]*score{}}
	if o.seed != nil {
		b.Seed = *o.seed
	} else {
		b.Seed = g.world.Seed()
	}
	mission := cmp.Or(o.mission, &catalog.Mission{Modules: o.kinds})
	kinds, err := o.draw(mission, b.Seed)
	if err != nil {
		return nil, err
	}
	for i, kind := range kinds {
		b.add(newBay(kind, newStream(b.Seed, i+1)))
	}
	if err := g.configure(b, o.overrides, mission.Description); err != nil {
		return nil, err
	}
	b.Edgework = modules.DealEdgework(rand.New(newStream(b.Seed, edgeworkStream)))
	b.setLimits(o, mission)
	return b, nil
}

func (o *order) draw(mission *catalog.Mission, seed uint64) ([]*modules.Kind, error) {
	if o.random > 0 {
		return catalog.Draw(rand.New(newStream(seed, poolStream)), o.random, o.pool), nil
	}
	return catalog.Expand(mission.Modules)
}

// configure gives the nth override of a kind to its nth module, and the config's
// settings to the rest. A mod's overrides replace the mission's.
func (g *Game) configure(b *bomb, typed, description string) error {
	understood := typed == ""
	for _, kind := range catalog.Kinds() {
		var overrides []string
		if kind.Settings != nil {
			var err error
			if overrides, err = kind.Settings.Overrides(cmp.Or(typed, description)); err != nil {
				return err
			}
		}
		for _, m := range b.bays {
			if m.kind != kind {
				continue
			}
			m.Settings = g.rules.Settings[kind.ID]
			if len(overrides) > 0 {
				m.Settings, overrides, understood = overrides[0], overrides[1:], true
			}
		}
	}
	if !understood {
		return errors.New("no module on that bomb takes the override in [ ]")
	}
	return nil
}

func (b *bomb) setLimits(o *order, mission *catalog.Mission) {
	b.Clock.Speed = fullSpeed
	switch b.Mode {
	case zenMode:
		b.Clock.CountsUp = true
	case timeMode:
		b.Clock.Read, b.Multiplier = cmp.Or(o.time, timeModeStart), startMultiplier
	default:
		var allowed time.Duration
		for _, kind := range b.kinds {
			allowed += b.allowance(kind)
		}
		b.Clock.Read = cmp.Or(o.time, mission.Time, max(allowed, leastTime))
		b.StrikeLimit = cmp.Or(o.strikes, mission.Strikes, max(leastStrikes, len(b.bays)/modulesPerStrike))
	}
}

func (g *Game) start(b *bomb, mission *catalog.Mission) {
	b.number = 1
	if g.bomb != nil {
		b.number += g.bomb.number
	}
	g.bomb = b
	g.changed(&b.casing)

	limit := "no strike limit"
	if b.StrikeLimit > 0 {
		limit = chat.Count(b.StrikeLimit, "strike")
	}
	heading := fmt.Sprintf("Bomb started: %s, %s, %s | ", chat.Count(len(b.bays), "module"), minutes(b.timer()), limit)
	g.announce(nil, listBays(heading, b.bays, kindName, kindName)+b.modeField())
	g.post(nil, b.edgeworkLine())
	if mission != nil {
		g.describe(mission)
	}
	for _, m := range b.bays {
		g.deal(m)
	}
}

// describe leaves out overrides, since a module shows its own settings.
func (g *Game) describe(mission *catalog.Mission) {
	words := strings.Fields(mission.Description)
	if i := slices.IndexFunc(words, isOverride); i >= 0 {
		words = words[:i]
	}
	if len(words) > 0 {
		g.post(nil, fit("Mission "+mission.Name+": ", words, " "))
	}
}

func isOverride(word string) bool {
	return slices.ContainsFunc(catalog.Kinds(), func(kind *modules.Kind) bool {
		return kind.Settings != nil && strings.HasPrefix(strings.ToLower(word), strings.ToLower(kind.Settings.OverrideTag))
	})
}
