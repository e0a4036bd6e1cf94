package wiresequence

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestAPartySolvesItWithOrWithoutMisses(t *testing.T) {
	kindtest.Asks(t, Kind, panelCount)
}

func TestAPartysSpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	question := table.Module.Quiz(&table.Bomb).Questions[0]
	table.Equal(question.Answer, "cut 1 3")
	table.Equal(question.Reason, "cut 1, the 1st red to C; the table has C | leave 2, the 1st blue to A; the table has B | cut 3, the 1st black to B; the table has A or B or C")
	kindtest.Reads(t, question, map[string][]string{
		"cut 1 3":  {"1 3", "31", "cut 3, 1.", "c1 c3 d", "cut 1 3 down", "cut 1 1 3"},
		"cut 1 2":  {"12", "cut 1 2"},
		"cut none": {"cut none", "none.", "cut nothing", "cut none down", "down", "d"},
		"":         {"cut", "cut d", "cut 4", "10", "cut 1 none", "cut 1 up", "d cut 1", "d d"},
	}, question.Answer)
}

func TestTheLastPanelsPostsHaveTwoDigits(t *testing.T) {
	read := answerReader(panelCount-1, []int{9, 11})
	for typed, want := range map[string]bool{"12 10": true, "1012": true, "10 11": false, "1 2": false} {
		if got, possible := read(typed); possible != want || possible && got != "cut 10 12" {
			t.Errorf("%q is read as %q, %v", typed, got, possible)
		}
	}
}
