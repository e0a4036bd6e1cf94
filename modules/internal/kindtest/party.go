package kindtest

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const partyStages = 3

// Party deals one module as a party does. The variant is empty, or one of Kind.Variants.
func Party[M modules.Module](t Tester, kind *modules.Kind, seed uint64, variant string) *Table[M] {
	return practice[M](t, kind, seed, variant, partyStages)
}

// Host runs a party to the solve, and passes each question to ask. If ask reports a miss, the bomb
// gets a strike after the bot's moves for that question, as in the game.
func (tb *Table[M]) Host(ask func(modules.Question) (missed bool)) {
	tb.T.Helper()
	for asked, turns := 0, 0; !tb.Bomb.Solved; turns++ {
		before := tb.Stored()
		quiz := tb.Module.Quiz(&tb.Bomb)
		if tb.Stored() != before || turns > mostLessons {
			tb.T.Fatalf("the quiz at %q changes the module, or never ends", tb.Display())
		}
		missed := false
		if asked < len(quiz.Questions) {
			tb.checkQuestion(quiz.Questions[asked])
			missed = ask(quiz.Questions[asked])
			asked++
		}
		if asked >= len(quiz.Questions) {
			asked = 0
			for _, move := range quiz.Moves {
				tb.Move(move)
			}
		}
		if tb.Mistakes != nil {
			tb.T.Fatalf("the bot's moves %q strike: %+v", quiz.Moves, tb.Mistakes)
		}
		if missed {
			tb.Bomb.Strikes++
		}
	}
}

func (tb *Table[M]) checkQuestion(q modules.Question) {
	tb.T.Helper()
	tb.CheckRules(q.Rules)
	for _, spelling := range append([]string{q.Answer}, q.Choices...) {
		if read, possible := q.Read(strings.ToLower(spelling)); !possible || read != spelling {
			tb.T.Fatalf("%q is read as %q, %v", spelling, read, possible)
		}
	}
	if !q.Right(q.Answer) || q.Choices != nil && !slices.Contains(q.Choices, q.Answer) {
		tb.T.Fatalf("the answer %q is not right, or is none of %q", q.Answer, q.Choices)
	}
	if _, possible := q.Read(strings.ToLower(q.Form)); possible || q.Form == "" {
		tb.T.Fatalf("the form %q is empty, or is an answer itself", q.Form)
	}
	if length := utf8.RuneCountInString(q.Reason); length == 0 || length > 200 {
		tb.T.Fatalf("the reason %q is not 1 to 200 characters long", q.Reason)
	}
}

const partySeeds = 200

// AnswersFromText checks that a viewer who reads only the display and a question's rules answers
// every question right, whether or not chat missed the earlier ones.
func AnswersFromText(t *testing.T, kind *modules.Kind, viewer func(display, rules string) string) {
	t.Helper()
	for seed := range uint64(partySeeds) {
		for _, misses := range []int{0, 4} {
			table := Party[modules.Module](t, kind, seed, "")
			table.Host(func(q modules.Question) bool {
				typed := viewer(table.Display(), strings.Join(q.Rules.Messages(), " | "))
				if answer, possible := q.Read(typed); !possible || !q.Right(answer) || answer != q.Answer {
					t.Fatalf("seed %d: %q is not %q at %q", seed, typed, q.Answer, table.Display())
				}
				return table.Bomb.Strikes < misses
			})
		}
	}
}

// Asks checks how many questions a party has, whether chat is always right or always wrong.
func Asks(t *testing.T, kind *modules.Kind, want int) {
	t.Helper()
	for seed := range uint64(partySeeds) {
		for _, missed := range []bool{false, true} {
			asked := 0
			Party[modules.Module](t, kind, seed, "").Host(func(modules.Question) bool {
				asked++
				return missed
			})
			if asked != want {
				t.Fatalf("seed %d has %d questions, want %d", seed, asked, want)
			}
		}
	}
}

// chatter is what no question may take for an answer, unless its test lists the line as one.
var chatter = []string{"", "gg", "lol", "lul", "no", "go team"}

// Judges checks what a question makes of each line: "right", "wrong", or "" for no answer.
func Judges(t *testing.T, q modules.Question, verdicts map[string]string) {
	t.Helper()
	for _, line := range chatter {
		verdicts[line] = ""
	}
	for typed, want := range verdicts {
		answer, possible := q.Read(typed)
		if got := wording.Optional(possible, wording.Either(possible && q.Right(answer), "right", "wrong")); got != want {
			t.Errorf("%q is %q, want %q", typed, got, want)
		}
	}
}

// Reads checks that each spelling is read as the answer that it is listed under, or as none under "".
// Only the answers in right may be right.
func Reads(t *testing.T, q modules.Question, spellings map[string][]string, right ...string) {
	t.Helper()
	listed := slices.Concat(slices.Collect(maps.Values(spellings))...)
	spellings[""] = append(spellings[""], list.Filter(chatter, func(line string) bool { return !slices.Contains(listed, line) })...)
	for want, lines := range spellings {
		for _, typed := range lines {
			got, possible := q.Read(typed)
			if possible != (want != "") || possible && (got != want || q.Right(got) != slices.Contains(right, want)) {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, possible, want)
			}
		}
	}
}
