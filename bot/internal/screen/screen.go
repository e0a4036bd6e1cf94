// Package screen turns a channel's game and events into scenes for the overlay. None of
// what it keeps is stored.
package screen

import (
	"github.com/rs/zerolog"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/scene"
)

const maxSounds = 8

// Screen belongs to its game's goroutine.
type Screen struct {
	Log      zerolog.Logger
	Renderer render.Renderer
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
			if outcome := e.Status.Result.Outcome; outcome == event.Defused || outcome == event.Exploded {
				s.play(string(outcome))
			}
		case *event.Sounded:
			s.play(string(e.Sound))
		case *event.Solved:
			s.play("solve")
		case *event.Struck:
			s.play("strike")
		case *event.Moved, *event.Shown, *event.Looked, *event.Reserved, *event.StepsListed, *event.Checked, *event.Hinted:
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
	if drawn.Hint = s.Renderer.Hint(status, snapshot.Suggested); status.Size > 0 {
		drawn.Bomb = drawBomb(status, snapshot)
		s.drawModules(&drawn, g, snapshot, since)
		if status.Practice {
			drawn.Bomb.Checklist = s.checklist(g, snapshot)
		}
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
		drawn.Queue = append(drawn.Queue, scene.Queued{Name: m.Label, Player: m.Author, Command: render.QueuedMove(m), ForBoss: m.ForBoss})
	}
	if v := snapshot.Vote; v != nil {
		drawn.Vote = &scene.Vote{Question: render.Question(*v), Yes: v.Yes, No: v.No, Millis: v.Left.Milliseconds(), Stopped: snapshot.VoteStopped}
	}
	for _, m := range snapshot.Modules {
		if m.Taker != "" {
			drawn.Takes = append(drawn.Takes, scene.Take{Module: m.Number, By: m.Taker, Millis: m.TakeIn.Milliseconds()})
		}
	}
	for team, health := range status.Health {
		if status.Versus {
			drawn.Teams = append(drawn.Teams, scene.Team{Name: event.Team(team).String(), Health: health, Start: snapshot.StartHealth})
		}
	}
	return drawn
}

// checklist has the steps of the unsolved module that chat last turned to.
func (s *Screen) checklist(g *game.Game, snapshot game.Snapshot) *scene.Checklist {
	module := snapshot.Suggested
	for _, m := range snapshot.Modules {
		if !m.Solved && s.tiles[m.Number].attention > s.tiles[module].attention {
			module = m.Number
		}
	}
	sheet, err := g.Sheet(module)
	if err != nil || sheet.Steps == nil {
		return nil
	}
	checklist := &scene.Checklist{Module: module, Move: sheet.Move}
	for _, step := range sheet.Steps {
		checklist.Steps = append(checklist.Steps, scene.Step{Name: step.Name, Done: step.Done, Value: step.Value})
	}
	return checklist
}
