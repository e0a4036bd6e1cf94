package bomb

import (
	"cmp"
	"math/rand/v2"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// Spec says what bomb to build.
type Spec struct {
	Seed  uint64
	Rules Rules
	Kinds []*modules.Kind
	// Mission has the name, the time, the strikes and the description.
	Mission catalog.Mission
	// Overrides are a mod's, which replace those in the mission's description.
	Overrides string
	// Settings maps a kind's ID to the config's settings for it.
	Settings map[string]string
	// Variants take the place of the settings of the modules with these indexes.
	Variants map[int]string
}

// New builds a bomb whose modules are not dealt yet, and emits nothing.
func New(host Host, spec Spec) (*Bomb, error) {
	mode := spec.Rules
	b := &Bomb{host: host, Rules: mode, State: State{
		Seed:       spec.Seed,
		Mode:       mode.Name,
		Edgework:   modules.DealEdgework(rand.New(newStream(spec.Seed, edgeworkStream))),
		Clock:      clock{Speed: fullSpeed, CountsUp: mode.CountsUp},
		Multiplier: mode.Multiplier,
		Mission:    spec.Mission.Name,
	}}
	for i, kind := range spec.Kinds {
		b.add(newSlot(kind, newStream(spec.Seed, i+1)))
	}
	if !mode.CountsUp {
		b.Clock.Read = cmp.Or(spec.Mission.Time, mode.Time, spec.Mission.Length(b.kinds))
		if first := b.kinds[0]; first.Boss() {
			// A boss that feeds itself has no other modules to take its time from.
			b.Clock.Read = max(b.Clock.Read, first.Allowance*time.Duration(2*mode.BossStages))
		}
		b.Long = b.Clock.Read > longBomb
		b.aimWarning()
	}
	if mode.Limited {
		b.StrikeLimit = spec.Mission.StrikeLimit(len(b.Slots))
	}
	return b, b.configure(spec)
}

// configure gives the nth override of a kind to its nth module, and the config's
// settings to the rest.
func (b *Bomb) configure(spec Spec) error {
	used := spec.Overrides == ""
	for _, kind := range catalog.Kinds() {
		if kind.Settings == nil {
			continue
		}
		overrides, err := kind.Settings.Overrides(cmp.Or(spec.Overrides, spec.Mission.Description))
		if err != nil {
			return err
		}
		for _, s := range b.Slots {
			if s.Kind != kind {
				continue
			}
			s.Settings = spec.Settings[kind.ID]
			if len(overrides) > 0 {
				s.Settings, overrides, used = overrides[0], overrides[1:], true
			}
		}
	}
	for i, variant := range spec.Variants {
		b.Slots[i].Settings = variant
	}
	if !used {
		return chat.Refuse("no module on that bomb takes the override in [ ]")
	}
	return nil
}

// Points are what all of its modules earn.
func (b *Bomb) Points() (total int) {
	for _, s := range b.Slots {
		if !s.Needy() {
			total += s.Kind.Points * catalog.Stages(s.Kind, b.kinds)
		}
	}
	return total
}

// Deal gives every slot its puzzle.
func (b *Bomb) Deal() {
	for _, s := range b.Slots {
		s.deal()
	}
}

func (s *Slot) deal() turnResult {
	turn := s.turn()
	s.Puzzle = s.Kind.Deal(turn, s.Settings)
	return s.apply(turn, Author{})
}

// Reset deals one module afresh.
func (s *Slot) Reset(by viewer.Player) {
	s.bomb.host.Emit(by, s.Module, &event.Announced{Text: s.Title() + " reset by " + by.Name()})
	s.close(wasReset)
	s.Resets, s.Posts, s.Stages, s.LastMover = s.Resets+1, nil, 0, nil
	s.showAfter(by, s.deal(), true)
}
