// Package kindtest is the test driver of every kind. It stands in for the game
// around one module, and checks Kind.Explain.
package kindtest

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

// Tester is what *testing.T and *rapid.T share.
type Tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Table plays one module and records its effects. It saves and loads the module
// after every change, so state that is missing from the JSON fails a test.
type Table[M modules.Module] struct {
	T      Tester
	Kind   *modules.Kind
	Module M
	Bomb   modules.Bomb
	Rand   *rand.Rand

	// Chat has the module's messages, oldest first.
	Chat     []string
	Mistakes []modules.Mistake
	Sounds   []modules.Sound
	// Dropped has the reason of each interruption.
	Dropped []string
	Points  int
}

// New returns a table with a seeded random stream and no module yet.
func New[M modules.Module](t Tester, kind *modules.Kind, seed uint64) *Table[M] {
	return &Table[M]{T: t, Kind: kind, Rand: rand.New(rand.NewPCG(seed, 0))}
}

// Deal draws a new puzzle, as the start of a bomb or a mod's reset does.
func (tb *Table[M]) Deal(settings string) {
	tb.Chat = nil
	tb.turn(func(t *modules.Turn) { tb.Module = tb.Kind.Deal(t, settings).(M) })
}

// turn applies a change and its effects, and reports whether they end a move.
func (tb *Table[M]) turn(change func(*modules.Turn)) (effects []modules.Effect, ended bool) {
	turn := &modules.Turn{Bomb: tb.Bomb, Rand: tb.Rand}
	change(turn)
	tb.load(tb.Stored())
	for _, e := range turn.Effects {
		tb.Points += e.Points
		switch e.Type {
		case modules.PostEffect, modules.AlertEffect, modules.NoticeEffect:
			tb.Chat = append(tb.Chat, e.Text)
		case modules.SoundEffect:
			tb.Sounds = append(tb.Sounds, modules.Sound(e.Text))
		case modules.StrikeEffect:
			tb.Mistakes, tb.Bomb.Strikes, ended = append(tb.Mistakes, e.Mistake), tb.Bomb.Strikes+1, true
			tb.postDisplay()
		case modules.SolveEffect:
			tb.Bomb.Solved, ended = true, true
		case modules.InterruptEffect:
			tb.Dropped, ended = append(tb.Dropped, e.Text), true
		}
	}
	return turn.Effects, ended
}

// Stored is the module's JSON.
func (tb *Table[M]) Stored() string {
	stored, err := json.Marshal(tb.Module)
	if err != nil {
		tb.T.Fatalf("cannot save the module: %v", err)
	}
	return string(stored)
}

func (tb *Table[M]) load(stored string) {
	tb.Module = tb.Kind.New().(M)
	if err := json.Unmarshal([]byte(stored), tb.Module); err != nil {
		tb.T.Fatalf("cannot load %s: %v", stored, err)
	}
}

// postDisplay skips a display that the last message starts with, as the game does.
func (tb *Table[M]) postDisplay() {
	if display := tb.Display(); len(tb.Chat) == 0 || !strings.HasPrefix(tb.Chat[len(tb.Chat)-1], display) {
		tb.Chat = append(tb.Chat, display)
	}
}

// View is what a player sees now.
func (tb *Table[M]) View() modules.View { return tb.Module.View(&tb.Bomb) }

// Display is the view's chat text.
func (tb *Table[M]) Display() string { return tb.View().Face.Text() }

// Try makes a move, skipping ahead to each time that it waits for. The error is Plan's.
func (tb *Table[M]) Try(move string) error {
	if tb.Bomb.Practice && tb.Bomb.Feeders > 0 && move == nextStage {
		tb.Feed(false)
		tb.postDisplay()
		return nil
	}
	presses, err := tb.Module.Plan(&tb.Bomb, move)
	if err != nil {
		return err
	}
	for _, press := range presses {
		if tb.await(press.Wait) {
			break
		}
		if _, ended := tb.turn(func(t *modules.Turn) { tb.Module.Press(t, press.Button) }); ended {
			if press.NeverSolves && tb.Bomb.Solved {
				tb.T.Fatalf("%q solves by the press %q, which has NeverSolves", move, press.Button)
			}
			break
		}
	}
	tb.postDisplay()
	return nil
}

// Move is Try for a move that must be accepted.
func (tb *Table[M]) Move(move string) {
	tb.T.Helper()
	if err := tb.Try(move); err != nil {
		tb.T.Fatalf("%q at %q: %v", move, tb.Display(), err)
	}
}

func (tb *Table[M]) await(wait *modules.Wait) (ended bool) {
	switch {
	case wait == nil, wait.For == modules.ForDigit && tb.Bomb.ClockShows(wait.Numbers[0]):
	case wait.For == modules.ForInstant:
		return !tb.Bomb.Practice && tb.RunUntil(wait.Time)
	case wait.For == modules.ForClock:
		tb.Bomb.Clock = wait.Time
	default:
		tb.Bomb.Clock = 30*time.Minute + time.Duration(wait.Numbers[0])*time.Second
	}
	return false
}

// RunUntil advances Bomb.Now and wakes a Ticker on the way. It reports whether a
// wake would end a waiting move.
func (tb *Table[M]) RunUntil(instant time.Duration) (ended bool) {
	for {
		ticker, ok := modules.Module(tb.Module).(modules.Ticker)
		var at time.Duration
		if ok {
			at, ok = ticker.NextWake()
		}
		if !ok || at > instant {
			tb.Bomb.Now = max(tb.Bomb.Now, instant)
			return ended
		}
		if at <= tb.Bomb.Now {
			tb.T.Fatalf("a wake is due at %v, and it is %v", at, tb.Bomb.Now)
		}
		tb.Bomb.Now = at
		_, wakeEnded := tb.turn(ticker.Wake)
		ended = ended || wakeEnded
	}
}

// Wait lets time pass.
func (tb *Table[M]) Wait(d time.Duration) { tb.RunUntil(tb.Bomb.Now + d) }

// Feed tells a Boss that another module was solved, and returns the effects.
func (tb *Table[M]) Feed(forced bool) []modules.Effect {
	tb.Bomb.Feeders--
	effects, _ := tb.turn(func(t *modules.Turn) { modules.Module(tb.Module).(modules.Boss).Fed(t, forced) })
	return effects
}

// Rouse tells a Needy of the bomb's second solve or strike.
func (tb *Table[M]) Rouse() { tb.turn(modules.Module(tb.Module).(modules.Needy).Rouse) }

// Look posts and returns the answer to a command that only looks.
func (tb *Table[M]) Look(command string) string {
	tb.T.Helper()
	var answer modules.Answer
	if looker, ok := modules.Module(tb.Module).(modules.Looker); ok {
		var err error
		answer, err = looker.Look(&tb.Bomb, command)
		if err != nil {
			tb.T.Fatalf("%q: %v", command, err)
		}
	}
	tb.Chat = append(tb.Chat, cmp.Or(answer.Text, tb.Display()))
	return tb.Chat[len(tb.Chat)-1]
}

// Advice is what the kind's Player makes of the chat so far.
func (tb *Table[M]) Advice() modules.Advice {
	names := list.Map(tb.Bomb.Kinds, func(k *modules.Kind) string { return k.Name })
	return tb.Kind.Player(modules.Sight{Displays: tb.Chat, Edgework: tb.Bomb.Edgework, Strikes: tb.Bomb.Strikes, Names: names})
}

// Step follows the Player's advice once, and then lets a second pass. If there
// is no advice, it solves a feeder.
func (tb *Table[M]) Step() {
	tb.T.Helper()
	switch right := tb.Advice().Right; {
	case tb.Kind.IsLook(right):
		tb.Look(right)
	case right != "":
		tb.Move(right)
	case tb.Bomb.Feeders > 0:
		tb.Feed(false)
	}
	if !tb.Bomb.Solved {
		tb.Wait(time.Second)
	}
}

// Finish checks that the Player solves the module within a time, without a strike.
func (tb *Table[M]) Finish(within time.Duration) {
	tb.T.Helper()
	for strikes, deadline := len(tb.Mistakes), tb.Bomb.Now+within; !tb.Bomb.Solved; {
		tb.Step()
		if len(tb.Mistakes) > strikes || tb.Bomb.Now > deadline {
			tb.T.Fatalf("the Player is at %q, with the strikes %+v", tb.Display(), tb.Mistakes[strikes:])
		}
	}
}
