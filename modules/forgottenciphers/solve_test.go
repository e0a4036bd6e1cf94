package forgottenciphers

import (
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/given"
)

func TestTheManualsHuffmanExamples(t *testing.T) {
	r := bitReader{rest: "0111100000110101"}
	grown := r.grow(newTree(), len(digits))
	if want := strings.Fields("000 0010 0011 010 011 100 1010 1011 110 111"); !slices.Equal(grown, want) || r.rest != "" {
		t.Fatalf("grew %v and left %q", grown, r.rest)
	}
	r = bitReader{rest: "0001011001100110010111"}
	if read := r.symbols(grown, digits, matrixDigits); read != "072219" {
		t.Errorf("read %s", read)
	}
}

func TestTheManualsHillExample(t *testing.T) {
	w, err := hillCipher("072219210915111622", "CCRUKQ")
	want := hillWork{
		matrix:  matrix{7, 22, 19, 21, 9, 15, 11, 16, 22},
		inverse: matrix{18, 14, 21, 1, 5, 4, 21, 0, 15},
		x:       15, y: 7, word: "FLUENT",
	}
	if err != nil || w != want || w.matrix.determinant() != -2325 {
		t.Errorf("%+v, %v", w, err)
	}
}

func TestTransformationsTouchOneChannel(t *testing.T) {
	for name, want := range map[string]string{"TL": "cbaedf", "TR": "fecdba", "BL": "adfbec", "BR": "abcdef"} {
		for from := range wordLength {
			var before, after triangle
			for i := range before {
				before[i], after[i] = colour{i % 3, 1, i / 2}, colour{i % 3, 1, i / 2}
			}
			before[from][1] = 2
			after[strings.IndexByte(want, "abcdef"[from])][1] = 2
			if name == "BR" {
				after[from][1] = 0
			}
			if got := before.transform(1, name); got != after {
				t.Errorf("%s of %s is %s, want %s", name, before, got, after)
			}
		}
	}
}

func TestOperatorsAreSymmetricAndDescribedOnce(t *testing.T) {
	var described []string
	for _, o := range operators {
		for n := range 9 {
			if o.apply(n/3, n%3) != o.apply(n%3, n/3) {
				t.Errorf("%s is not symmetric", o.symbol)
			}
		}
		for _, description := range o.descriptions {
			if given.Index(described, description) >= 0 {
				t.Errorf("%q describes two operators", description)
			}
			described = append(described, description)
		}
	}
}

func TestTheKeystringSkipsOneColour(t *testing.T) {
	k := cube{alphabet, [3]int{1, 2, 0}, namedColour("Forest")}
	var names []string
	for _, c := range k.colours("ABCIJZ") {
		names = append(names, c.name())
	}
	if got := strings.Join(names, " "); got != "Black Green Indigo Maroon Olive White" {
		t.Error(got)
	}
}

func TestUnlockDigit(t *testing.T) {
	edgework := modules.Edgework{
		Serial: "AB3DE7", Batteries: 4, Holders: 2, Lit: []string{"CLR", "IND", "MSA"}, Unlit: []string{"NSA", "TRN"}, Plates: [][]string{{}},
	}
	for _, c := range []struct {
		screen     string
		fair, want int
	}{
		{"1 ; 0", 1, 2},
		{"1 ; STRIKE(S): 0", 1, 3},
		{"1 ; 0 STRIKE(S)", 1, 5},
		{"MODULE ID: 1 ; 2 STRIKE(S)", 1, 5},
		{"MODULE ID: 14 ; 0", 1, 5},
		{"1 ; 0", 2, 9},
		{"1 ; 0", 101, 2},
	} {
		idScreen, err := readIDScreen(c.screen)
		if got := unlockDigit(unlockTerms(idScreen, edgework, c.fair)); err != nil || got != c.want {
			t.Errorf("%q with %d fair: %d, %v; want %d", c.screen, c.fair, got, err, c.want)
		}
	}
}
