package forgottenciphers

import (
	"cmp"
	"fmt"
	"regexp"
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

// findAll returns each match of a pattern, with its groups.
func findAll(pattern, text string) [][]string {
	if patterns[pattern] == nil {
		patterns[pattern] = regexp.MustCompile(pattern)
	}
	return patterns[pattern].FindAllStringSubmatch(text, -1)
}

func find(pattern, text string) string { return findAll(pattern, text)[0][1] }

// tableIn maps the first group of each match to the second.
func tableIn(pattern, text string) map[string]string {
	table := map[string]string{}
	for _, match := range findAll(pattern, text) {
		table[match[1]] = match[2]
	}
	return table
}

// stranger answers a question from its text alone, with no table of the solver's.
func stranger(step, text string) (answer string) {
	switch step {
	case "binary":
		bits := tableIn(`([A-Z])=([01]+)`, text)
		for _, letter := range find(`are ([A-Z]+)\.`, text) {
			answer += bits[string(letter)]
		}
	case "keystring":
		answer = string(list.Unique([]byte(compact(between(text, "The words are ", ".")))))
	case "matrix", "keyword":
		codes, read := tableIn(`([01]+)=(\w)`, text), ""
		for _, bit := range find(`bits are ([01]+)`, text) {
			read += string(bit)
			if codes[read] != "" {
				answer, read = answer+codes[read], ""
			}
		}
	case "rgba":
		key, operators := tableIn(`([-0+]{3}) ([A-Z])\b`, between(text, "The key:", "\n")), tableIn(`operator (\S): ([^;|]*)`, text)
		for _, pair := range findAll(`\((...)\) (\S) \((...)\)`, text) {
			results, signs := tableIn(`\((..)\)=(.)`, operators[pair[2]]), ""
			for i := range 3 {
				first, second := pair[1][i:i+1], pair[3][i:i+1]
				signs += cmp.Or(results[first+second], results[second+first])
			}
			answer += key[signs]
		}
	case "determinant":
		answer = strconv.Itoa(mod(evaluate(between(text, "determinant: ", ".")), 26))
	case "inverse":
		for _, sum := range findAll(`\((.*?)\)×(\d+)`, text) {
			answer += fmt.Sprint(mod(evaluate(sum[1])*grammar.Value(sum[2]), 26), " ")
		}
	case "word":
		for _, sum := range findAll(`\d+×\d+ \+ \d+×\d+ \+ \d+×\d+`, text) {
			answer += find(fmt.Sprintf(`([A-Z])=%d\b`, evaluate(sum[0])%26), text)
		}
	case "unlock":
		answer = strconv.Itoa(mod(strangersSum(text), 10))
	}
	return strings.TrimSpace(strings.ToLower(answer))
}

func strangersSum(text string) int {
	count := func(pattern string) int { return grammar.Value(find(pattern, text)) }
	early := func(after string) int { return len(findAll(`[A-M]`, between(text, after, "."))) }
	form := regexp.MustCompile(`\d+`).ReplaceAllString(find(`counter reads "(.*?)"`, text), "0")
	picked := map[string]int{
		"letter from A to M in lit indicators": early("Lit indicators: "),
		"battery":                              count(`(\d+) batter`),
		"holder and each port plate":           count(`(\d+) holder`) + count(`(\d+) port plate`),
	}[find(`1 for each ([^;,|]*), if the counter is like "`+regexp.QuoteMeta(form)+`"`, text)]
	return count(`serial is \w+(\d)\.`) + count(`module ID is (\d+)`) + early("Unlit: ") + picked + count(`(-\d) for each module`)*count(`(\d+) module`) + count(`(\d) more`)
}

func TestAStrangerAnswersEachQuestionFromItsText(t *testing.T) {
	for seed := range kindtest.Seeds(uint64(200)) {
		tb := kindtest.Party[*module](t, Kind, seed, "")
		var asked []string
		tb.Host(func(q modules.Question) bool {
			text := chat(q.Rules)
			typed := stranger(q.Step, text)
			if read, possible := q.Read(typed); !possible || !q.Right(read) {
				t.Fatalf("seed %d: %q is not %s, for %s", seed, typed, q.Answer, text)
			}
			if len(q.Rules.Messages()) > 3 || q.Time < 2*time.Minute || q.Time > 6*time.Minute || len(q.Answer) > 3 && strings.Contains(text, q.Answer) {
				t.Fatalf("seed %d: %s in %v is too long, or shows %s", seed, text, q.Time, q.Answer)
			}
			asked = append(asked, q.Step)
			// Every other party misses four questions.
			return seed%2 == 1 && len(asked)%2 == 0
		})
		tb.Equal(strings.Join(asked, " "), "binary keystring matrix keyword rgba determinant inverse word unlock")
	}
}

func TestAPartysSpellings(t *testing.T) {
	tb := knownTable(t)
	s, _ := tb.Module.solve(&tb.Bomb)
	spellings := map[string]struct{ right, wrong, impossible []string }{
		"binary": {
			[]string{"11101110010110000", "binary 11 10 111 00 10 11 00 00.", s.bits},
			[]string{"1110111001011000", "11101110010110001", s.bits + "0"}, []string{"1", "12101110010"},
		},
		"keystring": {
			[]string{"blowfishcervxpdmkngqutzyaj", "keystring blowfish cervx pd mkng qut zy a j."},
			[]string{"blowfishcervxpdmkngqutzya"}, []string{"blowfish"},
		},
		"matrix": {
			[]string{"032002", "matrix 3 20 2", "03, 20, 02.", "0 3 2 0 0 2", "032002211320031921", "3 20 2 / 21 13 20 / 3 19 21"},
			[]string{"320020", "3 2 20"}, []string{"3202", "3 20", "1 2 300"},
		},
		"keyword":     {[]string{"proud", "keyword proud.", "p r o u d"}, []string{"proudh"}, []string{"pr0ud", "proudhhhhh"}},
		"rgba":        {[]string{"fdmedf", "rgba: fdm edf"}, []string{"broken"}, []string{"fdm"}},
		"determinant": {[]string{"7", "07.", "determinant -7221", "−7,221"}, []string{"-7", "15"}, []string{"7.5", "seven"}},
		"inverse": {
			[]string{"7 16 20", "inverse 07, 16, 20.", "7 16 20 / 5 23 16 / 18 19 5"},
			[]string{"71 6 20", "7 16 20 5 23 16 18 19 4"}, []string{"71620", "7 16"},
		},
		"word": {[]string{"broken", "submit broken.", `submit "broken"`, "word broken", "type b r o k e n"}, []string{"submit fluent", "submit submit"}, []string{"submit broke"}},
		"unlock": {
			[]string{"4", "4.", "unlock at 4", "unlock 4", "unlock on x4", "at 04 14", "unlock at 12:34", "press outer; inner at 4"},
			[]string{"5", "unlock at 45"}, []string{"unlock", "unlock at 04 15", "unlock at 4 now", "60"},
		},
	}
	for _, q := range tb.Module.Quiz(&tb.Bomb).Questions {
		c := spellings[q.Step]
		for want, lines := range map[string][]string{"right": c.right, "wrong": c.wrong, "impossible": append(c.impossible, "gg", "lul", "no", "go team", "", ".")} {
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
	}
}

func TestEveryWordOfTheListIsReadAsItself(t *testing.T) {
	tb := knownTable(t)
	s, _ := tb.Module.solve(&tb.Bomb)
	keyword, answer := s.keywordQuestion(), s.wordQuestion()
	for _, word := range words().keywords {
		if len(word) == wordLength {
			read, _ := answer.Read(strings.ToLower(word))
			tb.Equal(read, word)
		}
		read, _ := keyword.Read(strings.ToLower(word))
		tb.Equal(read, word)
	}
}
