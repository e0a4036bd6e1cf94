package grammar

import (
	"errors"
	"slices"
	"testing"

	"defusebot/modules"
)

func TestRowReadsAnySpacing(t *testing.T) {
	row := NewRow("wire", "cut", "c")
	for _, move := range []string{
		"cut 2 3", "cut 23", "cut2,3", "c 2, 3", "cut: 2; 3.", "cut wires 2 and 3", "cut #2 & #3", "cut 2 then cut 3",
		"cut the second and 3rd wires",
	} {
		if got, err := row.Read(move, 4); err != nil || !slices.Equal(got, Presses("2", "3")) {
			t.Errorf("%q gives %v, %v", move, got, err)
		}
	}
}

func TestRowRefusesWhatIsUnclear(t *testing.T) {
	row := NewRow("wire", "cut", "c")
	for _, move := range []string{"", "cut", "2", "cut 0", "cut 5", "cut 10", "cut -1", "cut 1-3", "cut 1.2", "cut 2?", "cut 2 or 3", "cut second last", "cut ２"} {
		if got, err := row.Read(move, 4); !errors.As(err, &modules.Typo{}) {
			t.Errorf("%q gives %v, %v", move, got, err)
		}
	}
}

func TestAWordThatOnlyStartsLikeAVerbIsNoMove(t *testing.T) {
	row := NewRow("wire", "cut", "c")
	for move, want := range map[string]string{
		"cb": "", "cute 2": "", "cycle": "", "c9": "its wires are numbered 1 to 4", "cut, red": "its wires are numbered 1 to 4",
	} {
		if _, err := row.Read(move, 4); !errors.Is(err, modules.Typo{Problem: want}) {
			t.Errorf("%q gives %v", move, err)
		}
	}
}
