// Package game is one channel: its settings, bench, votes and schedule, its shared round and its desks.
//
// It is deterministic: time and seeds come from its caller, and it has no goroutines,
// sleeps, I/O or logging. The caller stores its Changes before announcing any event.
package game

import (
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bench"
	"defusebot/bot/internal/game/desks"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/game/schedule"
	"defusebot/bot/internal/game/score"
	"defusebot/bot/internal/game/settings"
	"defusebot/bot/internal/game/vote"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/config"
)

// World is what the game cannot know by itself.
type World interface {
	// Seed returns 64 secret random bits.
	Seed() uint64
	// FindPlayer looks up a name among the players who have been seen.
	FindPlayer(name string) (viewer.Player, bool)
	Rank(playerID string) (record.Standing, error)
	Top() ([]record.Standing, error)
	// TopSince is by the points that were earned since a date.
	TopSince(time.Time) ([]record.Standing, error)
	// Backup returns once a backup is written.
	Backup() error
	// LastReport is that of the last bomb to end, or nil.
	LastReport() (*record.Report, error)
}

// Game is not safe for concurrent use.
type Game struct {
	Settings settings.Settings
	World    World
	lasting
	// Round is nil before the first bomb.
	Round *round.Round
	Desks *desks.Desks
	// Uptime is the time since the game was loaded, pauses included. It is not stored.
	Uptime   time.Duration
	Calendar time.Time

	news func(event.Event)
	// pauses leaves out a mod's, which is stored with the bomb.
	pauses event.Pause
	// credits are those not yet handed to the store.
	credits []record.Credit
	// solves has how many each player had when the bomb started, once that has been asked.
	solves map[string]int
	// forgotten are those whom the store has yet to forget.
	forgotten []viewer.Player
	// abandonAt is when a bomb that nobody resumes after a restart ends, on the channel's clock, or 0.
	abandonAt time.Duration
	// actedAt is the channel's time at the last command or wake.
	actedAt time.Duration
}

// lasting is what outlasts a bomb.
type lasting struct {
	Time     schedule.Clock
	Schedule schedule.Schedule
	Bench    bench.Bench
	Votes    vote.Votes
	Posted   schedule.Posted
	// Off says that a mod has switched the bot off.
	Off bool
	// Forgetting are those who are to be forgotten at the bomb's end.
	Forgetting []viewer.Player
}

// New returns a game with no bomb, which hands each event to news.
func New(cfg config.Config, world World, news func(event.Event)) *Game {
	g := &Game{Settings: settings.Settings{Overrides: map[string]string{}}, World: world, news: news, solves: map[string]int{}}
	g.Settings.SetBase(cfg)
	g.Desks = desks.New(deskRoom{g}, &g.Time)
	return g
}

// Live reports whether there is a bomb that has not ended.
func (g *Game) Live() bool { return g.Round.Live() }

// Status is the game in brief.
func (g *Game) Status() event.Status {
	status := g.Round.Status()
	status.NextIn = g.nextIn()
	return status
}

func (g *Game) nextIn() time.Duration {
	if g.Schedule.NextAt == 0 {
		return 0
	}
	return max(g.Schedule.NextAt-g.Time.Now, 1)
}

// Announce tells chat something urgent about the bomb or the channel.
func (g *Game) Announce(news event.Announced) {
	news.Status = g.Status()
	g.news(&news)
}

// Settle does what a command or a wake has made due.
func (g *Game) Settle() {
	if g.Round != nil {
		g.Round.Settle()
	}
	g.Desks.Settle()
	if g.Desks.Awake() && g.CheckDesks() != nil {
		g.Desks.Sleep()
	}
	g.cancelVoteIfMoot()
	g.forgetIfDue()
	g.planNext()
	g.actedAt = g.Time.Now
}

// planNext lets the wait for the next bomb run on through a viewer's practice.
func (g *Game) planNext() {
	g.Schedule.Plan(&g.Time, g.Settings.Game.NextBombAfter, g.Live() && !g.PracticeCanMove())
}

// shared is the game as the channel's round sees it.
type shared struct{ game *Game }

func (s shared) Pauses() event.Pause { return s.game.Pauses() }

func (s shared) House() round.House {
	rules := &s.game.Settings
	return round.House{
		GuardRails: rules.GuardRails(), Public: rules.Public, Claims: rules.Enabled(commands.Claim),
		ClaimLimit: rules.Game.ClaimLimit, IdleEnd: rules.Game.IdleEnd,
	}
}

func (s shared) Report(e event.Event) {
	if credit, scores := score.Credit(e); scores {
		s.game.Credit(credit)
	}
	if ended, is := e.(*event.BombEnded); is && !ended.Revised {
		s.game.afterBomb(*ended.Status.Result)
		ended.Status.NextIn = s.game.nextIn()
	}
	s.game.news(e)
}
