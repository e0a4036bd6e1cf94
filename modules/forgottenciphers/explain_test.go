package forgottenciphers

import (
	"fmt"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

const knownGiven = `{"edgework":{"serial":"0E6NA2","lit":["FRK","MSA"],"unlit":["FRQ"],"plates":[["DVI-D","Stereo RCA"],[]]},"fair_modules":1,"pages":[
{"top":["HDQVJG"],"right":["MODULE ID: 1","STRIKE(S): 0"]},
{"top":["FDNCDFCCCCEHCCCCH","HCEGJHCCCCECEFFHC","LCJCCCFCFJHCCCEFC"],"right":["HCLCEFDFCCEFCHCCE","FCFHGJCJCJCJCJ"]},
{"top":["BLOWFISH CERVIX","PRIDE SMOKING","QUOTES COZY"],"right":["WALNUT JAB"],"leds":["Gray","Teal","Aqua","Lime","Salmon","Yellow"]},
{"top":["NONE","TL BR BL TR","BR"],"right":["O and /","o, literally"],"leds":["Mint","Maya","Salmon"]}]}`

// edit is a change to knownGiven.
type edit struct{ from, to string }

func (e edit) explain(t *testing.T) (modules.Working, error) {
	t.Helper()
	if !strings.Contains(knownGiven, e.from) {
		t.Fatalf("knownGiven lacks %s", e.from)
	}
	return Kind.Explain([]byte(strings.Replace(knownGiven, e.from, e.to, 1)))
}

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, vectorFile) }

func TestWorkingFollowsTheManual(t *testing.T) {
	working, err := Kind.Explain([]byte(knownGiven))
	if err != nil {
		t.Fatal(err)
	}
	kindtest.StepsInOrder(t, working,
		"binary string: 1110111001011", "keystring: BLOWFISHCERVXPDMKNGQUTZYAJ",
		"10 leafing nodes: 0=0000 1=0001", "18 digits: 032002211320031921", "26 leafing nodes: B=000000", "PROUDHHHHH, so the keyword is PROUD",
		"after the keyword: PROUDABCEFGHIJKLMNQSTVWXYZ", "GBR", "skipping White (+++)", "HDQVJG is (0+-)",
		"port count of 2, R gets TL BR BL TR, G gets BR, B gets NONE", "(0--) ∅ Gray (000) = (0--); (-00) ○ Teal", "is FDMEDF",
		"matrix: 3 20 2 / 21 13 20 / 3 19 21", "X = -7221, which is 7 modulo 26, so Y = 15", "adjugate: -107 -382 374",
		"inverse matrix: 7 16 20", "2 18 15 11 5 14: BROKEN",
		"2 (serial) +1 (module ID) +1 (unlit letters before N) +0 (batteries) -3", "is 4 modulo 10", "B is l l u, R is u r r",
	)
}

func TestExplainReadsWhatAPlayerWouldPaste(t *testing.T) {
	for _, e := range []edit{
		{knownGiven, strings.ToLower(knownGiven)},
		{knownGiven, strings.ToUpper(knownGiven)},
		{`"fair_modules":1,`, ""},
		{`"HDQVJG"`, `" H D Q V J G "`},
		{`"MODULE ID: 1","STRIKE(S): 0"`, `"module id:1 ; strike(s): 12"`},
		{`"LCJCCCFCFJHCCCEFC"],"right":["HCLCEFDFCCEFCHCCE","FCFHGJCJCJCJCJ"]`, `"LCJCCCFCFJHCCCEFCHCLCEFDFCCEFCHCCEFCFHGJCJCJCJCJ"],"right":["-"]`},
		{`"Gray","Teal","Aqua"`, `"Gray  Teal Aqua"`},
		{`"Gray"`, `"grey"`},
		{`"NONE","TL BR BL TR","BR"`, `"NONE ; TL  BR BL TR;BR"`},
		{`"O and /","o, literally"`, `"O  and / ; Circle",""`},
	} {
		if working, err := e.explain(t); working.Answer != "BROKEN 4" {
			t.Errorf("%s: %q, %v", e.to, working.Answer, err)
		}
	}
}

func TestExplainNamesWhatIsWrong(t *testing.T) {
	for e, want := range map[edit]string{
		{knownGiven, `[1]`}:                       `"given" needs`,
		{knownGiven, `{}`}:                        "all four pages, but has 0",
		{`["HDQVJG"]`, `"HDQVJG"`}:                `"given" needs`,
		{`"pages":[`, `"pages":[{},`}:             "but has 5",
		{`"fair_modules":1`, `"fair_modules":0`}:  "the module counts itself",
		{`"0E6NA2"`, `"0E6NAA"`}:                  "edgework needs a serial",
		{`"FRQ"`, `"FRY"`}:                        `edgework has "FRY"`,
		{"HDQVJG", "HDQVJ"}:                       "page 1 needs six letters",
		{"HDQVJG", "HD0VJG"}:                      "page 1 needs six letters",
		{"HDQVJG", "HDÖJG"}:                       "page 1 needs six letters",
		{`,"STRIKE(S): 0"`, ""}:                   "page 1 needs two lines",
		{"ID: 1", "ID: 0"}:                        "page 1 needs two lines",
		{"FDNCDF", "FDN0DF"}:                      "page 2 needs letters alone",
		{"FDNCDF", strings.Repeat("F", 100)}:      "at most 102",
		{"WALNUT JAB", "WALNUT"}:                  "page 3 needs words",
		{`"Gray",`, ""}:                           "page 3 needs six LEDs",
		{"Gray", "Beige"}:                         `page 3 has "Beige", which is none of Black`,
		{`"NONE",`, ""}:                           "page 4 needs three lines",
		{"TL BR BL TR", "TL BR LB"}:               `page 4 has the line "TL BR LB"`,
		{"O and /", "Square"}:                     `page 4 has "Square" on its right screen`,
		{`"O and /","o, literally"`, ""}:          "page 4 needs an operator",
		{`"Mint","Maya"`, `"Mint","Teal"`}:        `page 4 has "Teal", which is none of Maroon`,
		{`"Mint","Maya"`, `"Mint","Forest"`}:      "page 4 needs three LEDs",
		{`"Mint","Maya"`, `"Mint","Maya","Mint"`}: "page 4 needs three LEDs",

		// These are well formed, but no puzzle reads so.
		{`,"LCJCCCFCFJHCCCEFC"],"right":["HCLCEFDFCCEFCHCCE","FCFHGJCJCJCJCJ"]`, "]"}: "ends before the keyword",
		{"JCJCJCJCJ", "JCJCJCJC"}:        "in the middle of a letter",
		{"JCJCJCJCJ", "J"}:               "page 2 gives PROUDH, which is not a keyword",
		{"FDNCDFCCCCEH", "FDNCDFCCCCEL"}: "has no inverse mod 26",
		{`"Lime"`, `"Yellow"`}:           "ends on the skipped colour",
	} {
		if _, err := e.explain(t); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s for %s: %v, want %q", e.to, e.from, err, want)
		}
	}
}

// A slip of one character anywhere gets an answer or a cause, and never a panic.
func TestExplainSurvivesEverySlip(t *testing.T) {
	for i := range len(knownGiven) {
		for _, slip := range []string{"", "A", "7", ";"} {
			slipped := knownGiven[:i] + slip + knownGiven[i+1:]
			if working, err := Kind.Explain([]byte(slipped)); (err == nil) != (len(working.Answer) == len("BROKEN 4")) {
				t.Fatalf("%s: %q, %v", slipped, working.Answer, err)
			}
		}
	}
}

func TestPlayExplainsAsTheCommandDoes(t *testing.T) {
	want, err := Kind.Explain([]byte(knownGiven))
	tb := knownTable(t)
	tb.Move("screen; unlock at 5; submit fluent")
	if got := tb.Module.Explain(&tb.Bomb); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v\nwant %v, %v", got, want, err)
	}
}

func TestWorkingHasThePagesAndTheMoves(t *testing.T) {
	tb := knownTable(t)
	working := tb.Module.Explain(&tb.Bomb)
	for i, page := range knownPages {
		tb.Equal(strings.ToLower(working.Seen[i].Title)+fieldSeparator+working.Seen[i].Text, page)
	}
	tb.Expect(kindtest.Made, working.Moves[0])
	tb.Expect(kindtest.Solve, working.Moves[1:]...)
}
