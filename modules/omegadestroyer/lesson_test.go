package omegadestroyer

import (
	"errors"
	"fmt"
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

func practiceTable(t kindtest.Tester, seed uint64, variant string) *table {
	return &table{kindtest.Practice[*module](t, Kind, seed, variant)}
}

// overPracticeSeeds plays 200 seeds in each mode.
func overPracticeSeeds(t *testing.T, play func(tb *table, seed int)) {
	for seed := range kindtest.Seeds(200) {
		for _, variant := range []string{"", mwythVariant} {
			play(practiceTable(t, uint64(seed), variant), seed)
		}
	}
}

// method is a hint's text. Its readers below know no rule but those that the hints state.
type method string

func (m method) texts(pattern string) []string {
	return grammar.Captures(regexp.MustCompile(pattern), string(m))
}

func (m method) numbers() []int64 {
	return list.Map(method(strings.ReplaceAll(string(m), "100,000,000", "")).texts(`(\d+)`), valueOf)
}

func (m method) k() string {
	readings, top := m.texts(`(\d\d \d\d \d\d \d\d)`), valueOf(m.texts(`16\*(\d+)`)[0])
	kept := []int{0}
	for worth, limit := 1, int64(100); worth <= 8; worth, limit = 2*worth, 100*limit {
		kept = slices.DeleteFunc(append(kept, list.Map(kept, func(hidden int) int { return hidden + worth })...), func(hidden int) bool {
			values := list.Map(readings, func(shown string) int64 {
				return valueOf(kyber{K: hidden}.scramble(strings.ReplaceAll(shown, " ", "")))
			})
			return len(slices.Compact(list.Map(differences(differences(values)), func(n int64) int64 { return n % limit }))) > 1
		})
	}
	kept = slices.DeleteFunc(kept, func(hidden int) bool { return hidden < 1 || hidden > 14 })
	return wording.Integers(list.Map(kept, func(hidden int) int64 { return 16*top + int64(hidden) }), " or ")
}

func (m method) x() string {
	total := int64(1)
	for k, divisor := m.numbers()[0], int64(2); k > 1; divisor++ {
		for ; k%divisor == 0; k /= divisor {
			total += divisor
		}
	}
	return decimal(total % 10)
}

func (m method) autokey() string {
	digits := m.texts(`start of (\d{8})`)[0]
	for _, key := range m.texts(`(?:Write|that start|, then) (\d+)`) {
		for _, digit := range digits {
			key += strconv.Itoa((int(digit-'0') + int(key[0]-'0')) % 10)
			key, digits = key[1:], digits[1:]+key[len(key)-1:]
		}
	}
	return digits
}

func (m method) bifid() (output string) {
	grid := strings.ReplaceAll(m.texts(`grid is ([\d /]+)`)[0], " / ", "")
	var square []int
	for _, digit := range m.texts(`(?:digit of|written) (\d{8})`)[0] {
		cell := max(0, strings.IndexRune(grid, digit))
		square = append(square, cell%3, cell/3)
	}
	for quadrant, added := range m.texts(`(\d) (?:to the )?(?:top|bottom)`) {
		for _, cell := range []int{0, 1, 4, 5} {
			square[8*(quadrant/2)+2*(quadrant%2)+cell] += grammar.Value(added)
		}
	}
	for _, cell := range []int{0, 8, 1, 9, 2, 10, 3, 11} {
		output += string(grid[square[cell]%3+3*(square[cell+4]%3)])
	}
	return output
}

func (m method) enigma() (output string) {
	plugboard, wired, plain := m.texts(`Plugboard (\d+)`)[0], m.texts(`(\d+)/`), m.texts(`/([\d*]+)`)
	var stars []byte
	for i, row := range plain[:3] {
		stars, plain[i] = append(stars, row[strings.Index(row, "*")-1]), strings.ReplaceAll(row, "*", "")
	}
	for _, digit := range m.texts(`digit of (\d{8})`)[0] {
		column := strings.IndexRune(plugboard, digit)
		for i := range 4 {
			column = strings.IndexByte(plain[i], wired[i][column])
		}
		for i := 2; i >= 0; i-- {
			column = strings.IndexByte(wired[i], plain[i][column])
		}
		output += string(plugboard[column])
		turning := 1
		for i := range 2 {
			if plain[i][0] == stars[i] {
				turning = i + 2
			}
		}
		for i := range turning {
			wired[i], plain[i] = wired[i][1:]+wired[i][:1], plain[i][1:]+plain[i][:1]
		}
	}
	return output
}

var methodReaders = map[string]func(m method, n []int64) string{
	"k":        func(m method, _ []int64) string { return m.k() },
	"alpha":    func(_ method, n []int64) string { return decimal((wrapped(n[4]-n[3]) - wrapped(n[3]-n[2])) / 2) },
	"beta":     func(_ method, n []int64) string { return decimal(n[0] - n[3]*(n[4]*n[5]+n[6])) },
	"omega":    func(_ method, n []int64) string { return decimal(wrapped(n[1] - n[2]*n[3]*n[4] - n[5]*n[6])) },
	"x":        func(m method, _ []int64) string { return m.x() },
	"raw":      func(_ method, n []int64) string { return eightDigits((n[1]*n[2]*n[3] + n[4]*n[5] + n[6]) % modulus) },
	"autokey":  func(m method, _ []int64) string { return m.autokey() },
	"bifid":    func(m method, _ []int64) string { return m.bifid() },
	"enigma":   func(m method, _ []int64) string { return m.enigma() },
	"password": func(_ method, n []int64) string { return eightDigits((n[0] + n[1]*n[2] + n[3]*n[4]*n[5]) % modulus) },
}

func TestALearnerWhoFollowsTheHintsSolvesIt(t *testing.T) {
	overPracticeSeeds(t, func(tb *table, seed int) {
		// The learner takes the module's own t, or one of any KYBER's time.
		at := wording.Optional(seed%4 > 0, strconv.Itoa(10*(22+seed*167/199)+tb.Module.Round.Kyber.timeDigit()))
		taught := tb.Lesson(at)
		var value string
		for _, e := range taught.Exercises {
			for i := range len(e.Values[0]) {
				if off := e.Values[0][:i] + string(e.Values[0][i]^1) + e.Values[0][i+1:]; slices.Contains(e.Values, off) {
					t.Fatalf("seed %d: %s takes %s too", seed, e.Name, off)
				}
			}
			value = methodReaders[e.Name](method(e.Method), method(e.Method).numbers())
			tb.Equal(e.Name+" "+value, e.Name+" "+e.Values[0])
			if len(value) > 4 && strings.Contains(e.Section+e.Method, value) {
				t.Fatalf("seed %d: %q gives %s away", seed, e.Method, value)
			}
		}
		tb.Equal(taught.Move, value+" submit at "+taught.At)
		tb.Move(taught.Move)
		if !tb.Bomb.Solved || tb.Bomb.Now != 0 {
			t.Fatalf("seed %d: %q leads to %q at %v", seed, taught.Move, tb.Display(), tb.Bomb.Now)
		}
	})
}

func knownPractice(t *testing.T) *table {
	tb := practiceTable(t, 1, "")
	known := knownTable(t).Module.Round
	tb.Module.Round.Quadratic, tb.Module.Round.Kyber = known.Quadratic, known.Kyber
	return tb
}

func TestTheLessonHasTheVectorsValues(t *testing.T) {
	for _, v := range readVectors(t) {
		tb := practiceTable(t, 1, "")
		tb.Module.Round.Quadratic, tb.Module.Round.Kyber = v.Working.quadratic, kyber{K: v.Working.K, Pains: v.Given.Pains}
		exercises := tb.Lesson("t=" + strconv.Itoa(v.Given.T)).Exercises
		tb.Equal(fmt.Sprint(exercises[9].Values[:2]), fmt.Sprint([]string{v.Answer, v.Working.BlackCipher}))
		tb.Equal(wording.List(exercises, " ", func(_ int, e modules.Exercise) string {
			return e.Name + wording.Optional(e.Timed, "@")
		}), "k alpha beta omega x raw@ autokey@ bifid@ enigma@ password@")
	}
}

func TestALessonForAnotherT(t *testing.T) {
	tb := knownPractice(t)
	taught := tb.Lesson("365")
	if !strings.Contains(taught.Exercises[5].Method, "any password strikes at t=365") {
		t.Errorf("no warning in %q", taught.Exercises[5].Method)
	}
	tb.Equal(fmt.Sprint(taught.OffTime, tb.Lesson("366").OffTime), "true false")
	tb.Equal(taught.Move, knownPassword+" submit at 366")
	for _, at := range []string{"210", "1900", "soon", "-366"} {
		if _, err := tb.Module.Lesson(&tb.Bomb, at); !errors.As(err, &modules.Typo{}) {
			t.Errorf("at %s gives %v", at, err)
		}
	}
}

func TestAValueMayHaveALabelOrLeadingZeros(t *testing.T) {
	tb := knownPractice(t)
	for name, values := range map[string][]string{
		"k": {"0586", "k=586"}, "alpha": {"03832", "00003832", "α=3832", "alpha=3832"}, "beta": {"05878777", "β=5878777"},
		"omega": {"ω=14703553"}, "x": {"x=6"}, "raw": {"r_v=79655327"}, "password": {"f_v=" + knownPassword},
	} {
		for _, value := range values {
			if !slices.Contains(tb.Exercise(name).Values, value) {
				t.Errorf("%s does not take %s", name, value)
			}
		}
	}
	tb.Traces("alpha", "α=7664", "the difference of the gaps was not halved")
}

func TestATMayHaveAThousandsComma(t *testing.T) {
	tb := knownPractice(t)
	for _, at := range []string{"1,206", "t=1,206", "t = 1 206."} {
		tb.Equal(tb.Lesson(at).At, "1206")
	}
	tb.Equal(tb.Look("watch 2 at 1,206"), tb.Look("watch 2 at 1206"))
	tb.Expect(kindtest.Solve, tb.Lesson("1206").Exercises[9].Values[0]+" submit at 1,206")
}

func TestTheOtherReflectorReadingLeadsToItsOwnPassword(t *testing.T) {
	tb := knownPractice(t)
	ciphered, password := tb.Exercise("enigma").Values[1], tb.Exercise("password")
	numbers := method(password.Method).numbers()
	numbers[0] = valueOf(method(password.Method).texts(`gave (\d+)`)[0])
	tb.Equal(eightDigits(numbers[0]), ciphered)
	tb.Equal(methodReaders["password"]("", numbers), password.Values[1])
	tb.Expect(kindtest.Solve, password.Values[1]+" submit at 366")
}

func TestNothingInPracticeExpiresOrNeedsWaitingFor(t *testing.T) {
	for _, variant := range []string{"", mwythVariant} {
		tb := practiceTable(t, 1, variant)
		display, readings, move := tb.Display(), tb.Look("watch"), tb.Lesson("").Move
		tb.Expect(kindtest.Strike, "12345678 submit at 1899", "submit", "12345678 at 211 submit")
		tb.Expect(kindtest.Made, "split at 1899 split")
		tb.Expect(kindtest.Refused, "submit at 366", "ez")
		tb.Chat = nil
		tb.Wait(3 * time.Hour)
		if len(tb.Chat) > 0 || tb.Bomb.Now != 3*time.Hour || tb.View().Until != 0 || strings.Count(readings, "t=21") != 6 {
			t.Fatalf("it posted %q, and watched %q", tb.Chat, readings)
		}
		tb.Equal(tb.Display()+tb.Look("watch"), display+readings)
		tb.Expect(kindtest.Solve, move)
	}
	tb := knownPractice(t)
	tb.Move("1")
	tb.Equal(tb.Look("watch 2 at 354"), "top 36 | t=354 67 00 51 23 | t=355 48 59 17 88")
}

func TestPracticeChangesModeAtOnce(t *testing.T) {
	tb := practiceTable(t, 1, "")
	tb.Move("hold tl for 11 then press br")
	tb.Shows("| MWYTH")
	tb.Move("12345678 submit at 300 then ez")
	if tb.Module.MWYTH || tb.Bomb.Now != 0 {
		t.Fatalf("%q at %v", tb.Display(), tb.Bomb.Now)
	}
	tb.Equal(tb.Module.Explain(&tb.Bomb).Moves[0], tb.Lesson("").Move)
	tb.Learn()
}

func TestThePlayerSolvesItInPractice(t *testing.T) {
	overPracticeSeeds(t, func(tb *table, _ int) { tb.finish() })
}
