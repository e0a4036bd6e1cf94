package screen

import (
	"cmp"
	"fmt"

	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/scene"
	"defusebot/modules"
)

// tile is what the overlay last got of a module, at a revision.
type tile struct {
	inputs    inputs
	view      modules.View
	revision  uint64
	attention uint64
}

// inputs are all that a module's drawing depends on, but for the passing of time.
type inputs struct {
	version bomb.Version
	// module has no face.
	module scene.Module
	// Some faces show the bomb's strikes, or that it stands still.
	strikes int
	running bool
}

func (s *Screen) attend(module int) {
	s.attention++
	t := s.tiles[module]
	t.attention = s.attention
	s.setTile(module, t)
}

func (s *Screen) setTile(module int, t tile) {
	if s.tiles == nil {
		s.tiles = map[int]tile{}
	}
	s.tiles[module] = t
}

// drawModules adds the modules that have changed since a revision.
func (s *Screen) drawModules(drawn *scene.Scene, r *round.Round, since uint64) {
	for _, m := range r.Bomb.Slots {
		t := s.tiles[m.Number]
		now := inputs{m.Version(), drawModule(r, m, t.attention), drawn.Bomb.Strikes, drawn.Bomb.Rate != 0}
		ticking := now.running && m.Solved == nil
		if now != t.inputs || ticking && t.view.Until != 0 && t.view.Until <= r.Bomb.Now {
			t.inputs, t.view, t.revision = now, s.view(m), s.revision
			s.setTile(m.Number, t)
		}
		if t.revision > since {
			now.module.Face, now.module.Alert = t.view.Face, t.view.Alert
			drawn.Bomb.Modules = append(drawn.Bomb.Modules, now.module)
		}
		if ticking && t.view.Until != 0 {
			drawn.RefreshWithin(t.view.Until - r.Bomb.Now)
		}
	}
}

func drawModule(r *round.Round, m *bomb.Slot, attention uint64) scene.Module {
	drawn := scene.Module{
		Number: m.Number, Name: m.Kind.Name, Short: cmp.Or(m.Kind.ShortName, m.Kind.Name), Boss: m.Kind.Boss(), Needy: m.Needy(),
		Solved: m.Solved != nil, Strikes: m.Strikes, Waiting: m.Waiting.Brief().String(), Attention: attention,
	}
	if m.Solved != nil {
		drawn.Owner, drawn.Team = m.Solved.By, m.Solved.Team
	} else if owner := r.Claims.Owner(m.Number); owner != nil {
		drawn.Owner, drawn.Team = owner.PublicName(), r.Mode.Side(owner.ID)
	}
	return drawn
}

// view contains a module's panic, so that one broken module cannot blank the overlay.
func (s *Screen) view(slot *bomb.Slot) (view modules.View) {
	defer func() {
		if fault := recover(); fault != nil {
			s.Log.Error().Int("module", slot.Number).Str("panic", fmt.Sprint(fault)).Msg("contained a fault in a module")
			view = modules.View{Face: brokenFace{}}
		}
	}()
	return slot.View()
}

type brokenFace struct{}

func (brokenFace) Text() string                        { return "out of order" }
func (brokenFace) Picture() string                     { return "" }
func (brokenFace) Rules(*modules.Bomb) []modules.Rules { return nil }
