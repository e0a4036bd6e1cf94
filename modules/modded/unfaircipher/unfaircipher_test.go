package unfaircipher

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/list"
)

// The answers and the working are those of Maca's own script.
func TestVectors(t *testing.T) {
	kindtest.Vectors(t, Kind, "testdata/vectors.jsonl")
	file, err := os.ReadFile("testdata/vectors.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		var v struct {
			Given   puzzle
			Working struct {
				A            string `json:"key_a"`
				B            string `json:"key_b"`
				C            string `json:"key_c"`
				Offset       int
				Instructions string
			}
		}
		if err := json.Unmarshal([]byte(line), &v); err != nil {
			t.Fatal(err)
		}
		s := v.Given.solve()
		if got := fmt.Sprintf("{%s %s %s %d %s}", s.a, s.b, s.c, s.offset, strings.Join(s.instructions, " ")); got != fmt.Sprint(v.Working) {
			t.Errorf("got %s, want %v", got, v.Working)
		}
	}
}

func TestBadPuzzles(t *testing.T) {
	const screen = `{"screen":"ABCDEFGHIJKL","id":1,"modules":1,"weekday":"mon",`
	kindtest.Rejects(t, Kind, map[string]string{
		`{"screen":"ABCDEF1HIJKL"}`:                              "screen needs 12 letters",
		`{"screen":"ABCDEFGHIJKL"}`:                              "id and modules must be 1 or more",
		screen + `"month":"Smarch"}`:                             "month has",
		screen + `"month":"jan","edgework":{"serial":"AB3DE7"}}`: "not four instructions",
	})
}

// tableWith has a module with ID 9 that hides a message.
func tableWith(t *testing.T, message string, lit ...string) *kindtest.Table[*module] {
	table := kindtest.New[*module](t, Kind, 1)
	edgework := modules.Edgework{Serial: "TB3DE7", Batteries: 2, Holders: 1, Lit: lit}
	table.Bomb = modules.Bomb{Edgework: edgework, Kinds: []*modules.Kind{Kind}, Clock: 10*time.Minute + 7*time.Second}
	table.Module = &module{ID: 9, Weekday: "Sun", Month: "Jan"}
	k := table.Module.puzzle(&table.Bomb).keys()
	table.Module.Screen = shift(playfair(playfair(strings.ReplaceAll(message, " ", ""), k.a, encrypt), k.c, encrypt), k.offset)
	return table
}

func plan(table *kindtest.Table[*module], move string) []modules.Press {
	presses, err := table.Module.Plan(&table.Bomb, move)
	if err != nil {
		table.T.Fatalf("%q: %v", move, err)
	}
	return presses
}

func TestAStrikeStartsAgainAndChangesTheColour(t *testing.T) {
	table := tableWith(t, "STR REP SUB MIT")
	table.Expect(kindtest.Made, "screen", "press red, r")
	table.Shows("| ID 9 | strikes 0 | date Sun Jan | 1 module | stage 3 of 4 | pressed r r")
	table.Expect(kindtest.Refused, "r r outer inner")
	table.Expect(kindtest.Strike, "outer at 12")
	table.Equal(table.Mistakes[0].Entered, "outer at 12")
	table.Shows("strikes 1 | date Sun Jan | 1 module | stage 1 of 4")
	table.Expect(kindtest.Strike, "r")
	table.Equal(table.Mistakes[1].Slip, "the last strike not counted")
	table.Expect(kindtest.Strike, "b; b; outer 33; inner at 3")
	table.Equal(table.Mistakes[2].Slip, "the coloured presses left out of MIT")
	table.Expect(kindtest.Solve, "press rr; press outer on 9:44; inner 05")
	table.Bomb.Strikes++
	table.Explains("r; r; outer at 00 11 22 33 44 55; inner at 05 15 25 35 45 55")
}

func TestAStrikeElsewhereDoesNotSpoilAWaitingMove(t *testing.T) {
	for colour, want := range map[string]int{red: 3, green: 3, blue: 0} {
		table := tableWith(t, "SUB IKE REP PCB")
		presses := plan(table, "outer at 00 "+colour+" "+colour)
		turn := &modules.Turn{Bomb: table.Bomb}
		turn.Strikes, turn.Clock = 1, time.Minute
		for i := 0; i < len(presses) && turn.Effects == nil; i++ {
			table.Module.Press(turn, presses[i].Button)
		}
		if got := len(table.Module.Pressed); got != want {
			t.Errorf("%s passes %d stages, want %d", colour, got, want)
		}
	}
}

func TestTimes(t *testing.T) {
	table := tableWith(t, "SUB SUB SUB SUB")
	for move, want := range map[string]string{
		"inner at 7":                       "inner waits for seconds 07 17 27 37 47 57",
		"inner, x7":                        "inner waits for seconds 07 17 27 37 47 57",
		"inner center on :07":              "inner waits for seconds 07",
		"outer at 0":                       "outer waits for seconds 00",
		"outer at 22, 0, 11":               "outer waits for seconds 00 11 22",
		"outer 8:11 12:11 9:11":            "outer waits for 09:11",
		"outer at 0:09:11":                 "outer waits for 09:11",
		"inner 0:00:12:34":                 "inner waits for 12:34",
		"inner on 1:01:02:03":              "inner waits for 1502:03",
		"outer at 11; outer at 10:00 9:00": "outer waits for 09:00",
	} {
		presses := plan(table, move)
		table.Equal(presses[len(presses)-1].Wait.Label, want)
	}
	table.Bomb.CountsUp = true
	table.Equal(plan(table, "outer 8:11 12:11 11:11")[0].Wait.Label, "outer waits for 11:11")
	table.Expect(kindtest.Typo, "press", "gg", "outer at", "outer at 60", "outer at 1:2", "outer at 0:00:00:12:34", "outer at 11 9:11", "at 11", "r r r r r", "r please")
}

func TestOnlyTheLastStageOrBobMaySolve(t *testing.T) {
	neverSolves := func(table *kindtest.Table[*module]) string {
		return fmt.Sprint(list.Map(plan(table, "r inner screen r r"), func(p modules.Press) bool { return p.NeverSolves }))
	}
	plain, bob := tableWith(t, "PCR BOB PCR PCR"), tableWith(t, "PCR BOB PCR PCR", "BOB")
	plain.Equal(neverSolves(plain), "[true true true true false]")
	bob.Equal(neverSolves(bob), "[true false true true false]")
	plain.Expect(kindtest.Made, "r inner")
	bob.Expect(kindtest.Solve, "r inner")
}

func TestLesson(t *testing.T) {
	table := tableWith(t, "PCR REP PRN MIT")
	for name, want := range map[string]string{"number": "2345", "hex": "929", "keya": "IBIIA", "keyb": "ABDG", "offset": "-2"} {
		table.Equal(table.Exercise(name).Values[0], want)
	}
	table.Equal(table.Exercise("instructions").Values[1], "PCRXEPPRNMIT")
	table.Traces("number", "202345", "the first letter not dropped")
	table.Traces("number", "23457", "the last digit not dropped for the vowel")
	table.Traces("keya", "IBIAA", tagSlip)
	table.Traces("keya", "IBIIB", "batteries counted instead of holders")
	table.Traces("keyb", "ABDA", "right for Mon")
	table.Traces("offset", "-1", "the sum not doubled or halved")
	table.Traces("shifted", shift(table.Module.Screen, -2), "shifted the wrong way")
	table.Traces("answer", "red red inner inner at 5", "PRN and CHK mixed up")
	// In the square ABDGC EFHIK, IB is a rectangle and HI a row.
	slips := playfairSlips("IBHI", "ABDG", encrypt)
	table.Equal(playfair("IBHI", "ABDG", encrypt)+" "+slips[0].Value+" "+slips[1].Value, "FGIK FGFH GFIK")
}

func TestLessonsSolveItAndSpellNothingOffensive(t *testing.T) {
	for seed := range kindtest.Seeds(uint64(200)) {
		table := kindtest.Practice[*module](t, Kind, seed, "")
		for _, e := range table.Learn()[0].Exercises {
			// Key B is read off the manual's table, which has DEAD.
			if e.Name != "answer" && e.Name != "keyb" && modules.Offensive(e.Values[0]) {
				t.Errorf("seed %d: %s is %s", seed, e.Name, e.Values[0])
			}
		}
	}
}

func TestAnOffensiveKeyIsGivenInNumbers(t *testing.T) {
	table := tableWith(t, "PCR PCR PCR PCR")
	table.Bomb.Edgework.Serial = "004007" // FA7 in hexadecimal
	s := table.Module.puzzle(&table.Bomb).solve()
	table.Equal(spelt(s.a), "6 1 7 9 1")
	if !slices.Equal(cells(s.a)[:3], []string{"6", "1", "7"}) {
		t.Errorf("the square is %s", rows(s.a))
	}
}

func TestRoman(t *testing.T) {
	if got := fmt.Sprint(list.Map([]int{0, 4, 19, 26, 49, 99, 100}, roman)); got != "[0 IV XIX XXVI XLIX XCIX 100]" {
		t.Error(got)
	}
}

func TestThePictureNamesThePressedButtons(t *testing.T) {
	table := tableWith(t, "PCG SUB BOB PCR")
	table.Expect(kindtest.Made, "g; outer at 11; inner")
	var picture struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(table.View().Face.Picture()), &picture); err != nil {
		t.Fatal(err)
	}
	table.Equal(strings.Join(picture.Texts[1:5], " "), "green outer inner ID")
}

// Each move is right for some of the messages and wrong for the others.
func TestPlanDoesNotDependOnTheAnswer(t *testing.T) {
	moves := []string{
		"r", "g", "b", "inner", "outer", "outer at 11", "outer at 12", "inner at 2", "inner at 3", "inner on 9:52",
		"inner r", "r r r", "r r r r", "r g b r", "outer at 00; r; r", "r inner r r", "r r r r r",
	}
	for _, lit := range [][]string{nil, {"BOB"}} {
		for _, pressed := range [][]string{nil, {red}, {red, red, red}} {
			plans := func(message string) (plans []string) {
				table := tableWith(t, message, lit...)
				table.Module.Pressed = pressed
				for _, move := range moves {
					presses, err := table.Module.Plan(&table.Bomb, move)
					stored, _ := json.Marshal(presses)
					neverSolves := list.Map(presses, func(p modules.Press) bool { return p.NeverSolves })
					plans = append(plans, fmt.Sprintf("%s: %s %v %#v", move, stored, neverSolves, err))
				}
				return plans
			}
			want := plans("PCR PCR PCR PCR")
			for _, name := range instructions {
				if got := plans(strings.Repeat(name, stages)); !slices.Equal(got, want) {
					t.Errorf("%s gives %q, want %q", name, got, want)
				}
			}
		}
	}
}
