package omegadestroyer

import (
	"math/rand/v2"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

// table stands in for the game around one module, and keeps what chat would read.
type table struct {
	t        kindtest.Tester
	module   *module
	bomb     modules.Bomb
	rand     *rand.Rand
	chat     []string
	mistakes []modules.Mistake
	sounds   []modules.Sound
	// dropped has the reason of each interruption.
	dropped []string
	points  int
}

func newTable(t kindtest.Tester, seed uint64) *table {
	tb := &table{t: t, rand: rand.New(rand.NewPCG(seed, 0))}
	tb.turn(func(turn *modules.Turn) { tb.module = Kind.Deal(turn, "").(*module) })
	return tb
}

// turn carries out a change, then saves and loads the module. It reports whether
// a move may go on.
func (tb *table) turn(change func(*modules.Turn)) (goOn bool) {
	turn := &modules.Turn{Bomb: tb.bomb, Rand: tb.rand}
	change(turn)
	tb.module = kindtest.Reload(tb.t, Kind, tb.module).(*module)
	goOn = true
	for _, e := range turn.Effects {
		switch e.Type {
		case modules.PostEffect, modules.AlertEffect:
			tb.chat = append(tb.chat, e.Text)
		case modules.SoundEffect:
			tb.sounds = append(tb.sounds, modules.Sound(e.Text))
		case modules.StrikeEffect:
			tb.mistakes, goOn = append(tb.mistakes, e.Mistake), false
		case modules.SolveEffect:
			tb.bomb.Solved, tb.points, goOn = true, e.Points, false
		case modules.InterruptEffect:
			tb.dropped, goOn = append(tb.dropped, e.Text), false
		}
	}
	return goOn
}

// runUntil wakes the module on the way, and reports whether a move may go on.
func (tb *table) runUntil(instant time.Duration) (goOn bool) {
	goOn = true
	for at, ok := tb.module.NextWake(); ok && at <= instant; at, ok = tb.module.NextWake() {
		if at <= tb.bomb.Now {
			tb.t.Fatalf("a wake is due at %v, and it is %v", at, tb.bomb.Now)
		}
		tb.bomb.Now = at
		goOn = tb.turn(tb.module.Wake) && goOn
	}
	tb.bomb.Now = max(tb.bomb.Now, instant)
	return goOn
}

func (tb *table) wait(d time.Duration) { tb.runUntil(tb.bomb.Now + d) }

func (tb *table) runTo(t int) { tb.runUntil(tb.module.Round.Timer.reaches(t)) }

// try makes a move, and lets time pass while it waits.
func (tb *table) try(move string) error {
	presses, err := tb.module.Plan(&tb.bomb, move)
	if err != nil {
		return err
	}
	for _, press := range presses {
		if press.Wait != nil && !tb.runUntil(press.Wait.Time) {
			break
		}
		if !tb.turn(func(turn *modules.Turn) { tb.module.Press(turn, press.Button) }) {
			break
		}
	}
	tb.chat = append(tb.chat, tb.display())
	return nil
}

func (tb *table) move(move string) {
	tb.t.Helper()
	if err := tb.try(move); err != nil {
		tb.t.Fatalf("%q at %q: %v", move, tb.display(), err)
	}
}

func (tb *table) look(command string) string {
	tb.t.Helper()
	answer, err := tb.module.Look(&tb.bomb, command)
	if err != nil {
		tb.t.Fatalf("%q: %v", command, err)
	}
	if answer.Text == "" {
		answer.Text = tb.display()
	}
	tb.chat = append(tb.chat, answer.Text)
	return answer.Text
}

func (tb *table) view() modules.View { return tb.module.View(&tb.bomb) }

func (tb *table) display() string { return tb.view().Face.Text() }

func (tb *table) lastPost() string { return tb.chat[len(tb.chat)-1] }

func (tb *table) want(got, want string) {
	tb.t.Helper()
	if got != want {
		tb.t.Fatalf("got  %q\nwant %q", got, want)
	}
}

// enterMWYTH ends at the first t at which its buttons work.
func (tb *table) enterMWYTH() {
	tb.runUntil(tb.module.Round.Timer.unlocks())
	tb.move("hold tl for 11 then press br")
	tb.wait(countdownTime + stepTime)
}

// finish follows the Player, who reads only chat, to a solve without a strike.
func (tb *table) finish() {
	tb.t.Helper()
	tb.look("view")
	for strikes, deadline := len(tb.mistakes), tb.bomb.Now+10*time.Minute; !tb.bomb.Solved; {
		switch right := Kind.Player(modules.Sight{Displays: tb.chat}).Right; right {
		case "":
		case "watch", "view":
			tb.look(right)
		default:
			tb.move(right)
		}
		if len(tb.mistakes) > strikes {
			tb.t.Fatalf("right play struck: %+v", tb.mistakes[strikes])
		}
		if tb.bomb.Now > deadline {
			tb.t.Fatalf("stuck at %q", tb.lastPost())
		}
		if !tb.bomb.Solved {
			tb.wait(time.Second)
		}
	}
}

// knownTable holds the first vector's puzzle at t=354. Its password for t=366
// is knownPassword.
func knownTable(t kindtest.Tester) *table {
	tb := newTable(t, 1)
	tb.module.Round.Quadratic = quadratic{Alpha: 3832, Beta: 5878777, Omega: 14703553}
	tb.module.Round.Kyber = kyber{K: 586}
	tb.runTo(354)
	return tb
}

const (
	knownPassword = "74970779"
	knownDisplay  = "top 36 | t=354 67 00 51 23 | KYBER changes at 420"
)
