package clearancecode

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/wording"
)

// practiceTable has the default settings on even seeds, and any others on odd ones.
func practiceTable(t *testing.T, seed uint64) *table {
	s := defaults
	if r := rand.New(rand.NewPCG(seed, 1)); seed%2 == 1 {
		swap, base := func() int { return r.IntN(7) - 3 }, 3+r.IntN(14)
		s = settings{base, 2 + r.IntN(base-1), r.IntN(4) > 0, swap(), swap(), swap(), swap(), r.IntN(2) == 0}
	}
	return kindtest.Practice[*module](t, Kind, seed, s.String())
}

var (
	placesHint = regexp.MustCompile(`\((\d+)→(\d+)\)`)
	codeHint   = regexp.MustCompile(`(add|subtract) the [a-z ]+ ([0-9A-F]+)`)
)

// followMethods works out the three values from the words of the hints.
func followMethods(base int, exercises []modules.Exercise) []string {
	digits := grammar.Captures(regexp.MustCompile(`\[(\w)\]`), exercises[0].Method)
	if method := exercises[0].Method; strings.Contains(method, "ring is [") && strings.Contains(method, "backwards") {
		slices.Reverse(digits[1:])
	} else if strings.Contains(method, "backwards") {
		slices.Reverse(digits)
	}
	distances := ""
	for _, places := range placesHint.FindAllStringSubmatch(exercises[1].Method, -1) {
		distance := grammar.Value(places[2]) - grammar.Value(places[1])
		if strings.Contains(exercises[1].Method, "old minus new") {
			distance = -distance
		}
		distances += string(numerals[(distance+base)%base])
	}
	code := []byte(strings.Join(digits, ""))
	for _, sum := range codeHint.FindAllStringSubmatch(exercises[2].Method, -1) {
		for i := range code {
			code[i] = numerals[(base+valueOf(code[i])+map[string]int{"add": 1, "subtract": -1}[sum[1]]*valueOf(sum[2][i]))%base]
		}
	}
	return []string{strings.Join(digits, ""), distances, string(code)}
}

func TestALearnerWhoFollowsTheHintsSolvesIt(t *testing.T) {
	for seed := range kindtest.Seeds(uint64(200)) {
		tb := practiceTable(t, seed)
		for range 5 {
			lit := tb.Lesson("")
			tb.Equal(lit.Move, "next")
			tb.Move(lit.Move)
			tb.Bomb.Now += time.Hour
			tb.Shows(" | before ")
			lesson := tb.Lesson("")
			// Otherwise the shuffle would undo a finished step.
			tb.Equal(lesson.Exercises[0].Method, lit.Exercises[0].Method)
			for i, value := range followMethods(tb.Module.Settings.Base, lesson.Exercises) {
				e := lesson.Exercises[i]
				tb.Equal(e.Name+" "+e.Values[0], []string{"digits", "distances", "code"}[i]+" "+value)
				kindtest.RefusesNearMisses(t, e)
			}
			tb.Move(strings.ToLower(lesson.Move))
		}
		if !tb.Bomb.Solved || len(tb.Mistakes) > 0 {
			t.Fatalf("seed %d ends at %q with %+v", seed, tb.Display(), tb.Mistakes)
		}
	}
}

func TestTheLargestLessonFitsChat(t *testing.T) {
	for seed := range uint64(20) {
		tb := newTable(t, seed, "16,16,true,-999,-999,-999,-999,false", 3)
		tb.Feed(false)
		tb.Move(tb.Lesson("").Move)
		tb.Feed(false)
		for _, e := range tb.Lesson("").Exercises {
			kindtest.RefusesNearMisses(t, e)
		}
	}
}

func TestALessonWithNoStagesSolvesIt(t *testing.T) {
	tb := newTable(t, 1, "", 0)
	tb.Expect(kindtest.Solve, tb.Lesson("").Move)
}

// otherWay is a swap setting that gives the opposite sign at the nth stage.
func otherWay(period, n int) int { return (int(alternate(1, period, n)) + 1) / 2 * -maxSwap }

// plantBySight makes the slips that no setting gives, on a stage of the default settings.
func plantBySight(t *testing.T, planted kindtest.Planter, e []modules.Exercise, w workedStage) {
	t.Helper()
	isLit := func(digit rune) bool { return strings.ContainsRune(w.gathered, digit) }
	lit := func(ring string) string {
		return string(slices.DeleteFunc([]rune(ring), func(digit rune) bool { return !isLit(digit) }))
	}
	columns := func(digit func(i int) int) string {
		return wording.List([]int{0, 1, 2, 3}, "", func(i, _ int) string { return fmt.Sprint((digit(i) + 10) % 10) })
	}
	planted.Plant(t, e[0], "rising order", lit("0123456789"))
	if w.settings.sequenceDirection(w.number) == clockwise {
		planted.Plant(t, e[0], "from the shuffled ring", lit(w.stage.After))
	} else {
		backwards := []byte(w.stage.Before)
		slices.Reverse(backwards)
		planted.Plant(t, e[0], "gathered last", lit(string(backwards)))
	}
	planted.Plant(t, e[1], "old place as a step", columns(func(i int) int { return valueOf(w.distances[i]) + 1 }))
	planted.Plant(t, e[1], "new places were taken", columns(func(i int) int { return strings.IndexByte(w.stage.After, w.gathered[i]) }))
	planted.Plant(t, e[2], "distances were left out", columns(func(i int) int { return valueOf(w.final[i]) - valueOf(w.distances[i]) }))
	if w.last != "" {
		planted.Plant(t, e[2], "subtracted from the last code", columns(func(i int) int { return -valueOf(w.final[i]) }))
	}
}

func TestPlantedSlipsAreNamed(t *testing.T) {
	planted := kindtest.Planter{}
	for seed := range uint64(200) {
		tb := practiceTable(t, seed)
		for n := 1; n <= 5; n++ {
			tb.Feed(false)
			lesson, _ := tb.Module.Lesson(&tb.Bomb, "")
			s := tb.Module.Settings
			// misread plays the stage by settings with one thing wrong, from the given exercise on.
			misread := func(from int, name string, change func(*settings)) {
				wrong := s
				change(&wrong)
				w := wrong.work(n, *tb.Module.current(), tb.Module.lastCode())
				for i, value := range []string{w.gathered, w.distances, w.final}[from:] {
					planted.Plant(t, lesson.Exercises[from+i], name, value)
				}
			}
			misread(0, "gathered in the wrong direction", func(s *settings) { s.SeqDirSwap = otherWay(s.SeqDirSwap, n) })
			misread(1, "counted in the wrong direction", func(s *settings) { s.DistDirSwap = otherWay(s.DistDirSwap, n) })
			misread(2, "the distances were "+wrongOperation(s.distanceOperation(n)), func(s *settings) { s.DistOperSwap = otherWay(s.DistOperSwap, n) })
			misread(2, "the last code was "+wrongOperation(s.codeOperation(n)), func(s *settings) { s.CodeOperSwap = otherWay(s.CodeOperSwap, n-1) })
			misread(2, "the last code was not "+pastOperations[s.codeOperation(n)], func(s *settings) { s.RequireLastStage = false })
			if w := tb.Module.work(n); s == defaults {
				plantBySight(t, planted, lesson.Exercises, w)
				whole := 10_000 + grammar.Value(w.gathered) + grammar.Value(w.distances) - grammar.Value(w.last)
				planted.Plant(t, lesson.Exercises[2], "carried", fmt.Sprintf("%04d", whole%10_000))
			}
			tb.Move(lesson.Move)
		}
	}
	planted.Require(t, 20)
}

// The stage is 5381 + 3393 - 8223 = 0451.
func TestAStrikeNamesItsSlip(t *testing.T) {
	for code, want := range map[string]string{
		"8674": "the last code was not subtracted",
		"6897": "the last code was added, not subtracted",
		"0659": "this stage's sum was subtracted from the last code",
		"4875": "the distances were counted in the wrong direction, or the distances were subtracted, not added",
		"1562": "each distance counted the old place as a step",
		"7232": "the new places were taken for the distances",
		"7168": "the distances were left out",
		"0551": "the sums carried from one digit to the next",
		"0459": "one wrong digit",
		"0541": "two digits swapped",
		"9999": "",
	} {
		tb := exampleTable(t, "5307164892")
		tb.Move(code)
		expect(t, tb.Mistakes[0].Slip+tb.Mistakes[0].Cause, want)
	}
}

func TestDistancesPastNineMayBeWrittenInDecimal(t *testing.T) {
	tb := newTable(t, 1, "16,16,true,0,0,0,0,false", 1)
	tb.Feed(false)
	values := tb.Lesson("").Exercises[1].Values
	for i, number := range strings.Fields(values[1]) {
		expect(t, strings.ToUpper(strconv.FormatInt(int64(grammar.Value(number)), 16)), values[0][i:i+1])
	}
}

func TestPracticeThreatensNoStrike(t *testing.T) {
	tb := practiceTable(t, 0)
	tb.Move("next")
	expectMatch(t, tb.Chat[len(tb.Chat)-1], `\| code awaited$`)
	expect(t, tb.View().Alert, "a code is awaited")
}
