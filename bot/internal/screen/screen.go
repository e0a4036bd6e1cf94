// Package screen turns a channel's game and events into scenes for the overlay. None of
// what it keeps is stored.
package screen

import (
	"cmp"
	"fmt"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/scene"
	"defusebot/modules"
)

const maxSounds = 8

// Screen belongs to its game's goroutine.
type Screen struct {
	Log zerolog.Logger
	// revision is that of the last scene, and outdated its channel, or nil once closed.
	revision uint64
	outdated chan struct{}

	feed   []feedLine
	serial uint64
	sounds []sound
	// tiles are by module number. attention rises each time that chat turns to a module.
	tiles     map[int]tile
	attention uint64
}

type sound struct {
	name     string
	revision uint64
}

// Outdate tells whoever holds the last scene that there is a newer one.
func (s *Screen) Outdate() {
	if s.outdated != nil {
		close(s.outdated)
		s.outdated = nil
	}
}

// ShowEvents plays the events' sounds, and notes which modules chat has turned to.
func (s *Screen) ShowEvents(events []event.Event) {
	for _, e := range events {
		switch e := e.(type) {
		case *event.BombStarted:
			s.tiles = nil
		case *event.BombEnded:
			s.play(string(e.Status.Result.Outcome))
		case *event.Sounded:
			s.play(string(e.Sound))
		case *event.Solved:
			s.play("solve")
		case *event.Struck:
			s.play("strike")
		case *event.Moved, *event.Shown, *event.Looked, *event.Reserved:
			s.attend(e.Head().Module.Number)
		}
	}
}

func (s *Screen) play(name string) {
	s.sounds = append(s.sounds[max(len(s.sounds)+1-maxSounds, 0):], sound{name, s.revision + 1})
}

// Scene is that of a scene.Source, without the link and the scores.
func (s *Screen) Scene(g *game.Game, since uint64) scene.Scene {
	s.revision++
	if s.outdated == nil {
		s.outdated = make(chan struct{})
	}
	drawn := scene.Scene{Revision: s.revision, Outdated: s.outdated}
	for _, line := range s.feed[max(len(s.feed)-FeedLength, 0):] {
		drawn.Feed = append(drawn.Feed, line.FeedLine)
	}
	for _, sound := range s.sounds {
		if since > 0 && sound.revision > since {
			drawn.Sounds = append(drawn.Sounds, sound.name)
		}
	}
	status, snapshot := g.Status(), g.Snapshot()
	if drawn.Hint = render.Hint(status, snapshot.Suggested); status.Size > 0 {
		drawn.Bomb = drawBomb(status, snapshot)
		s.drawModules(&drawn, g, snapshot, since)
	}
	return drawn
}

func drawBomb(status event.Status, snapshot game.Snapshot) *scene.Bomb {
	drawn := &scene.Bomb{Clock: status.Clock, Edgework: snapshot.Edgework, Notes: snapshot.Notes}
	drawn.Status = scene.Status{
		Number: snapshot.Number, Mode: status.Mode, Size: status.Size, Solved: status.Solved, Strikes: status.Strikes,
		StrikeLimit: status.StrikeLimit, Multiplier: float64(status.Multiplier) / 10, Paused: render.WhyPaused(status.Pause),
	}
	if status.Result != nil {
		drawn.Outcome, drawn.Result = string(status.Result.Outcome), render.Status(status)
	} else if status.Pause == 0 {
		drawn.Rate = snapshot.Rate
	}
	for _, m := range snapshot.Queue {
		drawn.Queue = append(drawn.Queue, scene.Queued{Name: m.Label, Player: m.Author, Command: render.QueuedMove(m)})
	}
	return drawn
}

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
func (s *Screen) drawModules(drawn *scene.Scene, g *game.Game, snapshot game.Snapshot, since uint64) {
	drawn.Bomb.Slots = len(snapshot.Modules)
	for _, m := range snapshot.Modules {
		t := s.tiles[m.Number]
		now := inputs{m.Version, drawModule(m, t.attention), drawn.Bomb.Strikes, drawn.Bomb.Rate != 0}
		ticking := now.running && !m.Solved
		if now != t.inputs || ticking && t.view.Until != 0 && t.view.Until <= snapshot.Now {
			t.inputs, t.view, t.revision = now, s.view(g, m.Number), s.revision
			s.setTile(m.Number, t)
		}
		if t.revision > since {
			now.module.Face, now.module.Alert = t.view.Face, t.view.Alert
			drawn.Bomb.Modules = append(drawn.Bomb.Modules, now.module)
		}
		if wait := t.view.Until - snapshot.Now; ticking && t.view.Until != 0 && (drawn.Refresh == 0 || wait < drawn.Refresh) {
			drawn.Refresh = wait
		}
	}
}

func drawModule(m game.ModuleSnapshot, attention uint64) scene.Module {
	drawn := scene.Module{
		Number: m.Number, Name: m.Kind.Name, Short: cmp.Or(m.Kind.ShortName, m.Kind.Name), Boss: m.Kind.Boss, Owner: m.SolvedBy, Solved: m.Solved, Strikes: m.Strikes,
		Waiting: render.Waiting(m.Waiting), Attention: attention,
	}
	if m.Owner != nil {
		drawn.Owner = render.Name(*m.Owner)
	}
	return drawn
}

// view contains a module's panic, so that one broken module cannot blank the overlay.
func (s *Screen) view(g *game.Game, module int) (view modules.View) {
	defer func() {
		if fault := recover(); fault != nil {
			s.Log.Error().Int("module", module).Str("panic", fmt.Sprint(fault)).Msg("contained a fault in a module")
			view = modules.View{Face: brokenFace{}}
		}
	}()
	return g.Face(module)
}

type brokenFace struct{}

func (brokenFace) Text() string    { return "out of order" }
func (brokenFace) Picture() string { return "" }
