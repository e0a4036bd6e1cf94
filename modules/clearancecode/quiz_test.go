package clearancecode

import (
	"strings"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

func TestStrangersSolveAPartyFromItsQuestions(t *testing.T) {
	for seed := range kindtest.Seeds(uint64(200)) {
		s := practiceTable(t, seed).Module.Settings
		tb := kindtest.Party[*module](t, Kind, seed, s.String())
		var asked []modules.Question
		var texts []modules.Exercise
		tb.Host(func(q modules.Question) bool {
			asked, texts = append(asked, q), append(texts, modules.Exercise{Method: q.Rules.Paragraphs[1].Text})
			if len(q.Rules.Messages()) > 2 || q.Time < 2*time.Minute || q.Time > 6*time.Minute {
				t.Fatalf("seed %d: %q has %v", seed, q.Rules.Messages(), q.Time)
			}
			return seed%4 > 1 && tb.Bomb.Strikes < 4
		})
		if len(asked) != 9 {
			t.Fatalf("seed %d has %d questions", seed, len(asked))
		}
		for first := 0; first < len(asked); first += 3 {
			for i, value := range followMethods(s.Base, texts[first:]) {
				q := asked[first+i]
				answer, _ := q.Read(strings.ToLower(value))
				tb.Equal(q.Step+" "+q.Answer, []string{"digits", "distances", "code"}[i]+" "+answer)
			}
		}
	}
}

func TestAnswersAsPeopleTypeThem(t *testing.T) {
	for base, spellings := range map[int]map[string]string{
		10: {"3393": "3393", "3 3 9 3.": "3393", "distances: 3,3,9,3": "3393", "submit 0000": "0000", "339": "", "3 3 10 3": "", "face": ""},
		16: {"submit 3a9f": "3A9F", "3 10 9 15": "3A9F", "1011": "1011", "10 11": "1011", "3 16 9 3": ""},
	} {
		tb := exampleTable(t, "5307164892")
		q := settings{Base: base, Length: 4}.question(tb.Exercise("distances"), "", "")
		for _, chatter := range []string{"", "gg", "lul", "no", "go team"} {
			spellings[chatter] = ""
		}
		for typed, want := range spellings {
			if answer, possible := q.Read(typed); answer != want || possible != (want != "") || q.Right(answer) != (want == "3393") {
				t.Errorf("base %d reads %q as %q, %v", base, typed, answer, possible)
			}
		}
	}
}

func TestAPartyWithNoStagesOnlyEntersACode(t *testing.T) {
	tb := newTable(t, 1, "", 0)
	tb.Host(func(q modules.Question) bool {
		t.Errorf("it asks for %s", q.Step)
		return false
	})
}
