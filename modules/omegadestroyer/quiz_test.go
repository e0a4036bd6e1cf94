package omegadestroyer

import (
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/list"
)

// stranger answers a question from its text alone.
func stranger(q modules.Question) string {
	text := method(strings.Join(q.Rules.Messages(), "; "))
	from := func(start string) method { return text[strings.Index(string(text), start):] }
	switch q.Step {
	case "k":
		return text.kFromTests()
	case "alpha":
		return methodReaders[q.Step](text, from("With k=").numbers())
	case "beta":
		return methodReaders[q.Step](text, from("R_v grows by "+text.texts(`R_v grows by (\d)`)[0]).numbers())
	case "omega":
		return methodReaders[q.Step](text, from("At t=").numbers())
	case "x":
		return from("Divide").x()
	case "raw":
		return methodReaders[q.Step](text, from("For t=").numbers())
	case "autokey":
		return text.autokey()
	case "bifid":
		return text.bifid()
	case "enigma":
		digit := text.texts(`Start with (\d)`)[0]
		for _, line := range text.texts(`[A-H]: ([\d ]+→[\d ]+)`) {
			left, right, _ := strings.Cut(strings.ReplaceAll(line, " ", ""), "→")
			digit = string(right[strings.Index(left, digit)])
		}
		return digit
	}
	n := from("Work out").numbers()
	return eightDigits((n[0] + n[1]*n[2] + n[3]) % modulus)
}

func (m method) kFromTests() string {
	k := 16 * valueOf(m.texts(`add 16\*(\d+)`)[0])
	for _, row := range m.texts(`worth (\d: [^;|]+)`) {
		_, backwards, tested := strings.Cut(row, ", backwards ")
		numbers := list.Map(strings.Fields(backwards), valueOf)
		if strings.Contains(row, "it is backwards") || tested && slices.Max(numbers)-slices.Min(numbers) <= 3 {
			k += valueOf(row[:1])
		}
	}
	return decimal(k)
}

func TestStrangersSolveAPartyFromItsQuestions(t *testing.T) {
	for seed := range kindtest.Seeds(uint64(200)) {
		for _, variant := range []string{"", mwythVariant} {
			tb := kindtest.Party[*module](t, Kind, seed, variant)
			var asked []string
			tb.Host(func(q modules.Question) bool {
				asked = append(asked, q.Step)
				messages := q.Rules.Messages()
				if answer, possible := q.Read(stranger(q)); !possible || answer != q.Answer {
					t.Fatalf("seed %d: %q leads to %s, not %s", seed, messages, answer, q.Answer)
				}
				if len(q.Answer) > 4 && strings.Contains(strings.Join(messages, " "), q.Answer) {
					t.Fatalf("seed %d: %q gives %s away", seed, messages, q.Answer)
				}
				if len(messages) > 3 || q.Time < 2*time.Minute || q.Time > 6*time.Minute {
					t.Fatalf("seed %d: %s has %d messages and %v", seed, q.Step, len(messages), q.Time)
				}
				return seed%2 == 1 && tb.Bomb.Strikes < 4
			})
			tb.Equal(strings.Join(asked, " "), "k alpha beta omega x raw autokey bifid enigma password")
		}
	}
}

func TestAnswersAsPeopleTypeThem(t *testing.T) {
	tb := knownPractice(t)
	questions := map[string]modules.Question{}
	for _, q := range tb.Module.Quiz(&tb.Bomb).Questions {
		questions[q.Step] = q
	}
	enigmas, passwords := tb.Exercise("enigma").Values, tb.Exercise("password").Values
	for step, spellings := range map[string]struct{ right, wrong, impossible []string }{
		"k":      {[]string{"586", "586.", "k 586", "k=586", "k = 0586"}, []string{"10"}, []string{"k", "k lol", "123456789"}},
		"alpha":  {[]string{"3,832", "3 832", "α=3832", "alpha: 03832"}, []string{"7664"}, []string{"alpha male"}},
		"x":      {[]string{"6", "x=6", "x 6."}, []string{"5"}, []string{"296", "xd"}},
		"raw":    {[]string{"79 65 53 27", "r_v=79655327", "raw 79655327 at 366"}, []string{"9655327"}, []string{"1", "79655327 at 376"}},
		"enigma": {[]string{enigmas[0], enigmas[1], enigmas[0][7:], enigmas[1][7:]}, []string{"1111111" + enigmas[0][7:]}, []string{"12"}},
		"password": {
			[]string{passwords[1], "74970779 submit at 366", "submit at t=366 74970779", "press 7 4 9 7 0 7 7 9 tr", "74970779 submit at 366 then ez"},
			[]string{"74970778"}, []string{"submit", "74970779 submit at 365", "74970779 submit at", "74970779 clear", "749707790"},
		},
	} {
		q := questions[step]
		for _, typed := range slices.Concat(spellings.right, spellings.wrong) {
			if answer, possible := q.Read(typed); !possible || q.Right(answer) != slices.Contains(spellings.right, typed) {
				t.Errorf("%s reads %q as %q, %v", step, typed, answer, possible)
			}
		}
		for _, typed := range append(spellings.impossible, "", "gg", "lul", "no", "go team") {
			if _, possible := q.Read(typed); possible {
				t.Errorf("%s takes %q for an answer", step, typed)
			}
		}
	}
}
