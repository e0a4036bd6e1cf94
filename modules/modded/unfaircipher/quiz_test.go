package unfaircipher

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

var patterns = map[string]*regexp.Regexp{}

// findAll returns the first group of each match of a pattern.
func findAll(pattern, text string) []string {
	if patterns[pattern] == nil {
		patterns[pattern] = regexp.MustCompile(pattern)
	}
	return grammar.Captures(patterns[pattern], text)
}

// stranger has only one question's text, and no table of the solver's.
type stranger string

func (s stranger) find(pattern string) string { return findAll(pattern, string(s))[0] }
func (s stranger) count(pattern string) int   { return grammar.Value(s.find(pattern)) }

func (s stranger) answer(step string) (answer string) {
	switch step {
	case "number":
		serial := s.find(`serial is (\w+)`)
		for i, c := range serial {
			if c <= '9' {
				answer += string(c)
			} else if i > 0 || c < 'T' {
				answer += s.find(string(c) + `=(\d+)`)
			}
		}
		if strings.ContainsAny(serial[3:5], "AEIOU") {
			answer = answer[:len(answer)-1]
		}
	case "hex":
		answer = strconv.FormatInt(int64(s.count(`number is (\d+)`)), 16)
	case "keya":
		parts := findAll(`([A-F]|1\d|2[0-6]|\d)`, s.find(`hexadecimal is (\w+)`))
		for _, part := range append(parts, s.find(`ID is (\d+)`), s.find(`(\d+) port plate`), s.find(`(\d+) holder`)) {
			if part >= "A" {
				answer += part
			} else if part != "0" {
				answer += s.find(`([A-Z])=` + part + `\b`)
			}
		}
	case "keyb":
		answer = s.find(s.find(`date is (\w+)`) + `: (\w+)`)
	case "offset":
		answer = strconv.Itoa(s.offset())
	case "shifted":
		for _, c := range s.find(`screen is (\w+)`) {
			answer += s.find(string(c) + `→(\w)`)
		}
	case "keyc", "middle", "instructions":
		answer = s.playfair()
	case "answer":
		answer = s.presses()
	}
	return strings.ToLower(answer)
}

func (s stranger) offset() (total int) {
	serial, ports := s.find(`serial is (\w+)`), list.Filter(strings.Split(s.find(`Its ports: (.*)\.`), ", "), func(port string) bool { return port != "none" })
	batteries := s.count(`(\d+) batter`)
	for row, count := range map[string]int{
		"port plate": s.count(`(\d+) port plate`), "different type of port": len(list.Unique(ports)),
		"consonant in the serial": len(findAll(`([^AEIOU\d])`, serial)), "vowel in the serial": len(findAll(`([AEIOU])`, serial)),
		"; lit indicator": s.count(`(\d+) lit`), "unlit indicator": s.count(`(\d+) unlit`), "; battery": batteries, "no battery": max(1-batteries, 0),
	} {
		total += count * s.count(row+`: ([-+]\d+)`)
	}
	if ports == nil {
		total *= 2
	}
	return total
}

func (s stranger) playfair() (answer string) {
	grid := findAll(`(\w+)`, s.find(`row by row[^:]*: ([^|]*)`))
	for i, cell := range grid {
		if n := grammar.Value(cell); n > 0 {
			grid[i] = string(rune('A' + n - 1))
		}
	}
	step, letters := 4, strings.NewReplacer(" ", "", "J", "I").Replace(s.find(`^[\w ]* (?:is|are) ([A-Z ]+)\.`))
	if strings.Contains(string(s), "right of each") {
		step = 1
	}
	for _, pair := range wording.Chunks(letters, 2) {
		if len(pair) == 1 || pair[0] == pair[1] && strings.Contains(string(s), "X replaces") {
			pair = pair[:1] + "X"
		}
		a, b := slices.Index(grid, pair[:1]), slices.Index(grid, pair[1:])
		switch {
		case a/5 == b/5:
			answer += grid[a/5*5+(a+step)%5] + grid[b/5*5+(b+step)%5]
		case a%5 == b%5:
			answer += grid[(a+5*step)%25] + grid[(b+5*step)%25]
		default:
			answer += grid[a/5*5+b%5] + grid[b/5*5+a%5]
		}
	}
	return answer
}

func (s stranger) presses() string {
	id, button, colours, move := s.count(`ID is (\d+)`), "inner", 0, "press"
	for i, name := range strings.Fields(s.find(`instructions are ([A-Z ]+)`)) {
		rule, at := stranger(s.find(name+`[A-Z, ]*: ([^;|]*)`)), ""
		switch has := func(words string) bool { return strings.Contains(string(rule), words) }; {
		case has("last letter"):
			button = name[2:]
		case has("any one of"):
			button, at = rule.find(`^(\w+)`), " at "+rule.find(`(\d\d) *$`)
		case has("mod 10"):
			button, at = rule.find(`^(\w+)`), fmt.Sprint(" at ", (id+i+1+colours)%10)
		case has("mod 20"):
			listed := slices.Contains(strings.Fields(rule.find(`one of ([\d ]+)`)), strconv.Itoa(id%20))
			button = wording.Either(listed, rule.find(`^(\w+)`), rule.find(`else (\w+)`))
		case has("mod 3"):
			button = rule.find(fmt.Sprintf(`(\w) if [^,]* is %d`, s.count(`(\d+) strike`)%3))
		case !has("previous"):
			button = rule.find(`^(\w+)`)
		}
		if len(button) == 1 {
			colours++
		}
		move += " " + button + at
	}
	return move
}

func TestAStrangerAnswersEachQuestionFromItsText(t *testing.T) {
	asked := map[string]int{}
	for seed := range uint64(200) {
		table := kindtest.Party[*module](t, Kind, seed, "")
		table.Host(func(q modules.Question) bool {
			text := chat(q.Rules)
			typed := stranger(text).answer(q.Step)
			if read, possible := q.Read(typed); !possible || !q.Right(read) {
				t.Fatalf("seed %d: %q is not %s, for %s", seed, typed, q.Answer, text)
			}
			// Key B is one of the choices on show, as is a lone button.
			shown := q.Choices == nil && len(q.Answer) > len(inner) && strings.Contains(table.Display()+text, q.Answer)
			if len(q.Rules.Messages()) > 3 || q.Time < 2*time.Minute || q.Time > 6*time.Minute || shown {
				t.Fatalf("seed %d: %s in %v is too long, or shows %s", seed, text, q.Time, q.Answer)
			}
			asked[q.Step]++
			// The misses come last, up to the question that the strikes change.
			return slices.Contains([]string{"instructions", "middle", "offset", "keyb"}[:seed%5], q.Step)
		})
	}
	for _, s := range steps {
		if asked[s.name] < 150 {
			t.Errorf("%s is asked in only %d parties", s.name, asked[s.name])
		}
	}
}

func questions(table *kindtest.Table[*module]) map[string]modules.Question {
	byStep := map[string]modules.Question{}
	for _, q := range table.Module.Quiz(&table.Bomb).Questions {
		byStep[q.Step] = q
	}
	return byStep
}

func judge(t *testing.T, q modules.Question, want string, lines ...string) {
	t.Helper()
	for _, typed := range lines {
		got := "impossible"
		if read, possible := q.Read(typed); possible {
			got = wording.Either(q.Right(read), "right", "wrong")
		}
		if got != want {
			t.Errorf("%s: %q is %s, want %s", q.Step, typed, got, want)
		}
	}
}

func TestAPartysSpellings(t *testing.T) {
	q := questions(tableWith(t, "PCR REP SUB MIT"))
	judge(t, q["number"], "right", "2345", "2,345.", "2 3 4 5", "number 02345")
	judge(t, q["hex"], "right", "929", "hex 0x929", "9 2 9.")
	judge(t, q["keya"], "right", "ibiia", "keya ibi i a.", "keya: i b i i a")
	judge(t, q["keyb"], "right", "abdg", "keyb abdg.")
	judge(t, q["keyb"], "wrong", "abda")
	judge(t, q["keyb"], "impossible", "decc")
	judge(t, q["offset"], "right", "-2", "offset −2.", "minus 2")
	judge(t, q["offset"], "wrong", "2", "+2")
	judge(t, q["instructions"], "right", "pcr rep sub mit", "pc rx ep su bm it", "instructions pcrrepsubmit.")
	judge(t, q["instructions"], "impossible", "pcr rep sub")
	judge(t, q["answer"], "right", "r r outer at 11 inner at 5.", "press red, red at 3, outer 00 55, screen, inner on 0:00:12:35", "rr outer at 0 inner x5")
	judge(t, q["answer"], "wrong", "r r outer inner at 5", "r r outer at 1 inner at 5", "r r outer at 11 12 inner at 5", "rgbr")
	judge(t, q["answer"], "impossible", "r", "press r r", "r r r r r", "r r outer at 61 inner at 5")
	for _, each := range q {
		judge(t, each, "impossible", "gg", "lul", "no", "go team", "", ".")
	}
}

func TestAPartyMayStopAtABobThatSolves(t *testing.T) {
	table := tableWith(t, "PCG BOB PCR PCR", "BOB")
	q := questions(table)["answer"]
	judge(t, q, "right", "g inner", "g inner r r", "g inner b")
	judge(t, q, "wrong", "g", "r inner")
	judge(t, q, "impossible", "gg", "press screen")
}

func TestAPartyIsNotAskedToSpellAnOffensiveKey(t *testing.T) {
	table := tableWith(t, "PCR PCR PCR PCR")
	// In hexadecimal these are FA7, which gives such a key, and FA6, which reads as one itself.
	for serial, want := range map[string]string{
		"004007": "[answer hex instructions keyb middle number offset shifted]",
		"004006": "[answer instructions keyb keyc middle number offset shifted]",
	} {
		table.Bomb.Edgework.Serial = serial
		table.Equal(fmt.Sprint(slices.Sorted(maps.Keys(questions(table)))), want)
	}
}
