package conformance

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

// These checks are of what chat cannot see, so they play without the game. The table
// itself fails a press that solves in spite of its NeverSolves.

type table = kindtest.Table[modules.Module]

const longestShortName = 12

func checkContract(t *testing.T, kind *modules.Kind) {
	if name := cmp.Or(kind.ShortName, kind.Name); utf8.RuneCountInString(name) > longestShortName {
		t.Errorf("%q needs a ShortName of at most %d characters", name, longestShortName)
	}
	t.Run("is unchanged by junk", func(t *testing.T) { atEveryStep(t, kind, 3, unchangedByJunk) })
	t.Run("has a well-formed picture at every step", func(t *testing.T) { atEveryStep(t, kind, 3, drawsSVG) })
	t.Run("has texts of one line at every step", func(t *testing.T) { atEveryStep(t, kind, 20, writesOneLine) })
	t.Run("takes commas and refuses an extra word", func(t *testing.T) { atEveryStep(t, kind, 10, readsEveryWord) })
	t.Run("has rules that hold nothing hidden", func(t *testing.T) { rulesIgnoreWhatIsHidden(t, kind) })
	t.Run("shows no example that strikes", func(t *testing.T) { atEveryStep(t, kind, 2, noExampleStrikes) })
	t.Run("explains in moves that can be typed", func(t *testing.T) { atEveryStep(t, kind, 10, explainsInMoves) })
}

func deal(t *testing.T, kind *modules.Kind, seed uint64) *table {
	tb := kindtest.New[modules.Module](t, kind, seed)
	tb.Bomb = modules.Bomb{Edgework: modules.DealEdgework(tb.Rand), Kinds: []*modules.Kind{kind}, Clock: time.Hour}
	if kind.Boss() {
		tb.Bomb.Feeders = feeders
	}
	tb.Deal("")
	tb.Look("view")
	return tb
}

// atEveryStep follows the Player to the solve, or through a needy module's first wakings.
func atEveryStep(t *testing.T, kind *modules.Kind, seeds uint64, check func(*table)) {
	for seed := range seeds {
		tb := deal(t, kind, seed)
		for check(tb); !tb.Bomb.Solved && (!kind.Needy() || tb.Bomb.Now < 3*time.Minute); check(tb) {
			tb.Step()
			if tb.Bomb.Now > time.Hour {
				t.Fatalf("seed %d is stuck at %q", seed, tb.Display())
			}
		}
	}
}

func unchangedByJunk(tb *table) {
	if tb.Bomb.Solved {
		return
	}
	before := tb.Stored()
	for _, text := range junkFor(tb.Advice()) {
		_, err := tb.Module.Plan(&tb.Bomb, text)
		if looker, ok := tb.Module.(modules.Looker); ok && tb.Kind.IsLook(text) {
			_, err = looker.Look(&tb.Bomb, text)
		}
		if err == nil || tb.Stored() != before {
			tb.T.Fatalf("%q gives %v, and turns %s into %s", text, err, before, tb.Stored())
		}
	}
}

func drawsSVG(tb *table) { tb.IsSVG(tb.View().Face.Picture()) }

// writesOneLine looks at the texts themselves, because a script hides line breaks.
func writesOneLine(tb *table) {
	for _, text := range append([]string{tb.Kind.Help.String(), tb.Module.Explain(&tb.Bomb).Summary}, tb.Chat...) {
		if strings.ContainsAny(text, "\r\n") {
			tb.T.Fatalf("%q has a line break", text)
		}
	}
}

func readsEveryWord(tb *table) {
	if tb.Bomb.Solved {
		return
	}
	move := tb.Advice().Right
	if move == "" || tb.Kind.IsLook(move) {
		return
	}
	want, _ := tb.Module.Plan(&tb.Bomb, move)
	words := strings.Fields(move)
	for _, comma := range []string{",", ", "} {
		typed := strings.Join(words, comma)
		if got, err := tb.Module.Plan(&tb.Bomb, typed); err != nil || !reflect.DeepEqual(got, want) {
			tb.T.Fatalf("%q gives %+v, %v; want %+v", typed, got, err, want)
		}
	}
	for i := range len(words) + 1 {
		typed := strings.Join(slices.Insert(slices.Clone(words), i, "banana"), " ")
		if _, err := tb.Module.Plan(&tb.Bomb, typed); err == nil {
			tb.T.Fatalf("%q is taken as a move", typed)
		}
	}
}

// explainsInMoves allows a Refusal, since a move may be for another stage than the present one.
func explainsInMoves(tb *table) {
	moves := tb.Module.Explain(&tb.Bomb).Moves
	if tb.Bomb.Solved {
		if len(moves) == 0 {
			tb.T.Fatalf("the working of %q has no moves", tb.Display())
		}
		return
	}
	for _, move := range moves {
		if _, err := tb.Module.Plan(&tb.Bomb, strings.ToLower(move)); errors.As(err, &modules.Typo{}) {
			tb.T.Fatalf("the working has %q: %v", move, err)
		}
	}
}

// replaysItsWorking is for kinds whose answer depends on neither time nor other modules.
func replaysItsWorking(t *testing.T, kind *modules.Kind) {
	for seed := range uint64(20) {
		played, again := deal(t, kind, seed), deal(t, kind, seed)
		played.Finish(time.Hour)
		moves := played.Module.Explain(&played.Bomb).Moves
		for _, move := range moves {
			again.Move(strings.ToLower(move))
		}
		if !again.Bomb.Solved || again.Mistakes != nil {
			t.Fatalf("seed %d: %q lead to %q, with the strikes %+v", seed, moves, again.Display(), again.Mistakes)
		}
	}
}

func teaches(t *testing.T, kind *modules.Kind) {
	for _, variant := range append([]string{""}, kind.Variants...) {
		for seed := range uint64(50) {
			lessons := kindtest.Practice[modules.Module](t, kind, seed, variant).Learn()
			if !slices.ContainsFunc(lessons, func(l modules.Lesson) bool { return len(l.Exercises) > 0 }) {
				t.Fatalf("seed %d is solved without an exercise", seed)
			}
		}
	}
}
