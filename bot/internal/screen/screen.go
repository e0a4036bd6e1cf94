// Package screen turns a channel's game and events into scenes for the overlay. None of
// what it keeps is stored.
package screen

import (
	"slices"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/scene"
	"defusebot/commands"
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
	cards     cards
	asked     questionCard
	readings  readings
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

// Show adds the bot's replies to the feed, plays the sounds, and notes which modules chat has turned to.
func (s *Screen) Show(out render.Output, now time.Duration) {
	if out.NewBomb {
		s.tiles, s.cards, s.asked, s.readings = nil, cards{}, questionCard{}, nil
	}
	for _, name := range out.Sounds {
		s.play(name)
	}
	for _, module := range out.TurnedTo {
		s.attend(module)
	}
	for _, card := range out.Cards {
		s.cards.add(card)
	}
	for _, reading := range out.Readings {
		s.readings.add(reading, now)
	}
	s.showMoves(out.Moves)
	s.showReplies(out.Replies)
	if out.Forgotten {
		s.feed = nil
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
	drawn := scene.Scene{Revision: s.revision, Outdated: s.outdated, Chat: g.Settings.Chat, Off: g.Off}
	if g.Off {
		s.tiles = nil
		return drawn
	}
	for _, line := range s.feed[max(len(s.feed)-FeedLength, 0):] {
		drawn.Feed = append(drawn.Feed, line.FeedLine)
	}
	for _, sound := range s.sounds {
		if since > 0 && sound.revision > since {
			drawn.Sounds = append(drawn.Sounds, sound.name)
		}
	}
	drawn.Hint, drawn.Records = hint(g), g.Desks.Records.Best()
	if g.Round != nil {
		drawn.Bomb = drawBomb(g.Round)
		s.drawModules(&drawn, g.Round, since)
	}
	if g.Round != nil && drawn.Bomb.Party != nil {
		s.drawQuestion(&drawn, g.Round.Party())
	} else if g.Live() {
		drawn.Bomb.Checklist = s.checklist(g.Round)
		s.drawCard(&drawn, g.Round, g.Uptime)
	}
	if g.Live() {
		s.readings.draw(&drawn, g.Round, g.Uptime)
	}
	if g.Votes.Running != nil {
		tally := g.Tally()
		drawn.Bomb.Vote = &scene.Vote{Question: tally.Question, Yes: tally.Yes, No: tally.No, Millis: tally.Left.Milliseconds(), Stopped: !g.ChatCanAct()}
	}
	return drawn
}

// hint is the overlay's line on how to play a module or, between bombs, how to start one.
func hint(g *game.Game) string {
	disabled := g.Settings.Chat.Disabled
	if !g.Live() {
		return "No bomb is live" + strings.Join(g.HowToStart().Words(disabled), "")
	}
	m := g.Round.Suggested().Module
	tips := slices.Concat(chat.Text{}.Advise(commands.View, "%s to see module %d", m.Command("view"), m.Number).
		Advise(commands.Rules, "%s for how to solve it", m.Command("rules")), g.Round.Mode.Aid(m)).Words(disabled)
	if tips == nil {
		return ""
	}
	return "Type " + strings.Join(tips, ", ")
}

func drawBomb(r *round.Round) *scene.Bomb {
	status := r.Status()
	drawn := &scene.Bomb{Clock: status.Clock, Rate: status.Rate, Edgework: r.Bomb.Edgework}
	drawn.Status = scene.Status{
		Number: r.Number, Mode: status.Mode, CountsUp: status.CountsUp, Slots: status.Slots, Size: status.Size, Solved: status.Solved,
		Strikes: status.Strikes, StrikeLimit: status.StrikeLimit, Multiplier: float64(status.Multiplier) / 10, Paused: status.Pause.Why(),
	}
	if versus, playing := r.Mode.(*round.Versus); playing {
		for team, health := range versus.Health {
			drawn.Teams = append(drawn.Teams, scene.Team{Name: event.Team(team).String(), Health: health, Start: versus.Start})
		}
	}
	if party, is := r.Mode.(*round.Party); is {
		drawn.Party = drawParty(party)
	}
	if status.Result != nil {
		drawn.Outcome, drawn.Result = string(status.Result.Outcome), render.Status(status)
		return drawn
	}
	for i, note := range r.Notes {
		drawn.Notes[i] = note.String()
	}
	for _, m := range r.Queue {
		m = m.Shown()
		drawn.Queue = append(drawn.Queue, scene.Queued{Name: m.Label, Player: m.Author.Name(), Command: m.Command(), ForBoss: m.ForBoss})
	}
	for _, s := range r.Bomb.Slots {
		if claim := r.Claims.ByModule[s.Number]; claim != nil && claim.Take != nil {
			drawn.Takes = append(drawn.Takes, scene.Take{Module: s.Number, By: claim.Take.By.Name(), Millis: (claim.Take.At - r.Bomb.Now).Milliseconds()})
		}
	}
	return drawn
}

// checklist has the steps of the unsolved practice module that chat last turned to.
func (s *Screen) checklist(r *round.Round) *scene.Checklist {
	latest := r.Suggested()
	for _, slot := range r.Bomb.Slots {
		if slot.Solved == nil && s.tiles[slot.Number].attention > s.tiles[latest.Number].attention {
			latest = slot
		}
	}
	sheet, err := r.Sheet(latest)
	if err != nil || sheet.Steps == nil {
		return nil
	}
	checklist := &scene.Checklist{Module: latest.Number, Move: sheet.Move}
	for _, step := range sheet.Steps {
		checklist.Steps = append(checklist.Steps, scene.Step{Name: step.Name, Done: step.Done, Value: step.Value})
	}
	return checklist
}
