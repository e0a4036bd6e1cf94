package offensive

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestOffensiveStringsAreNotDealt(t *testing.T) {
	for _, dealt := range []string{
		"QFAGZX", "KKKCDF", "KIKE", "spic", "KILLER", "MURDER", "SUICIDE", "NOOSE", "HITLER", "XKYSX", "HASSEX",
		"FUUUCK", "NIIGER", "A55HO1", "FA6GT7", "N16GA5", "5H1TX2", "7W4TB1", "F A G", "fück", "SEXIST", "WIGGER", "XMONGX", "GRAPEX",
	} {
		if !Dealt(dealt) {
			t.Errorf("%q would be dealt", dealt)
		}
	}
}

func TestHarmlessStringsAreDealt(t *testing.T) {
	for _, dealt := range []string{"", "455", "80085", "AB3DE7", "7Q2XE4", "HDQVJG", "BROKEN", "button", "PASSWORD", "class"} {
		if Dealt(dealt) {
			t.Errorf("%q would not be dealt", dealt)
		}
	}
}

func TestSpellingsAreSeenThrough(t *testing.T) {
	for letters, want := range map[string]bool{
		"PHAGOT": true, "FAQQOT": true, "KVNTS": true, "NLQQA": true, "RETAR?": true,
		"FLUENT": false, "QWERTY": false, "ZZZZZZ": false, "BRO?": false,
	} {
		if Spelling(letters) != want {
			t.Errorf("%q: want %v", letters, want)
		}
	}
}

func TestHonestNotesPass(t *testing.T) {
	for _, note := range []string{
		"",
		"t=455 gives 80085, t=420 gives 7175, but t=1488 is 5318008",
		"password is about, assign the button to Bob, pass on the class of wires",
		"hold butt 3, release as 5 shows; the pen is red; who's on first? who're we waiting for",
		"det = a*e*i + b*f*g + c*d*h - c*e*g, so a=5 s=5 and f=4 g=9",
		"stages in hex: A55 B00B FA6 FA9 DEAD F A 6 9",
		"FDNCDFCCCCEHCCCCH HCEGJHCCCCECEFFHC keyword PROUD, before Hill FDMEDF, XQASSW, TITLEQ",
		"3B 2H // *FRK *BOB CAR // [Parallel, Serial] // AB3DE7",
		"one more strike will kill us, we all die at 0:00, let's hit submit, it's exact",
		"cut the last wire, then go down down left; hell, this is hard",
		"analysis: cumulative sum, assume the document's title is the basement cocktail in Scunthorpe",
		"spicy Japanese raccoon therapist from Nigeria, Pakistan and Essex, night shift, homogeneous",
		"wait 30s hit it, go ok @alice! café ✓ привет",
	} {
		if Note(note) {
			t.Errorf("%q is refused", note)
		}
	}
}

func TestNotesOfFiguresPass(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		note := fmt.Sprintf("t=%d %d %d %x %X s %d, as %d a=%d", r.IntN(1900), r.IntN(10), r.IntN(1e8),
			r.IntN(1<<16), r.IntN(1<<12), r.IntN(1000), r.IntN(10), r.IntN(100))
		if Note(note) {
			t.Errorf("%q is refused", note)
		}
	}
}

func TestAbusiveNotesAreRefused(t *testing.T) {
	for _, note := range []string{
		"you are a FAG", "code 455 faggots", "xxniggerxx", "kikes!", "@retard", "retard99", "what an a$$", "bullshit",
		"n i g g e r", "you are a f a g ok", "k.y.s", "nig ger", "fu ck", "f*ck", "f_u_c_k", "ki-ke",
		"n1gg3r", "ni66er", "f4g", "f 4 g", "fa660t", "5h17", "sh!t", "s1ut", "n 1 g g 3 r", "niqqa", "fvck", "r3t4rd",
		"fück", "nïggér", "ｆｕｃｋ", "𝐟𝐚𝐠", "fu\u200bck", "fаg in Cyrillic",
		"fuuuuck", "niiigggger", "f u u u c k",
		"kill yourself", "pls KILL   your self", "k1ll y0urs3lf", "go die", "heil hitler", "white power", "gas the jews",
	} {
		if !Note(note) {
			t.Errorf("%q passes", note)
		}
	}
}

func TestEveryDeniedWordIsCaughtInDisguise(t *testing.T) {
	accents := strings.NewReplacer("a", "á", "e", "ë", "i", "î", "o", "õ", "u", "ü")
	for _, word := range slices.Concat(deniedAnywhere, deniedWords) {
		for _, disguise := range []string{strings.ToUpper(word), accents.Replace(word), strings.Join(strings.Split(word, ""), " ")} {
			if !Note("t=455, "+disguise+" then 12") || !Dealt("Q"+disguise+"Z") {
				t.Errorf("%q passes", disguise)
			}
		}
	}
}

func BenchmarkOffensive(b *testing.B) {
	for b.Loop() {
		Dealt("AB3DE7")
	}
}

func BenchmarkOffensiveNote(b *testing.B) {
	note := strings.Repeat("t=455 a b key PROUD ", 20)
	for b.Loop() {
		Note(note)
	}
}
