package omegadestroyer

import (
	"strings"
	"testing"

	"defusebot/modules/internal/kindtest"
)

const knownReadings = `[354,"67005123"],[355,"48591788"],[356,"39205017"],[357,"10815110"],[358,"01431067"],[359,"91054688"]`

func givenWith(readings, rest string) string {
	return `{"top":"36","readings":[` + readings + `],` + rest + `}`
}

func TestWorkingFollowsTheManual(t *testing.T) {
	working, err := Kind.Explain([]byte(givenWith(knownReadings, `"t":366`)))
	if err != nil {
		t.Fatal(err)
	}
	kindtest.StepsInOrder(t, working,
		"only 10 unscrambles", "L_A: from t=354: 76001523, 84597188,", "α = 7664/2 = 3832", "= 5878777", "= 14703553",
		"k = 16*36 + 10 = 586; the bits 1010", "1+2+293 ends in x=6", "Raw value", "Alpha Cipher", "587 / 123 / 460",
		"plugboard 1023456789, reflector 4; from bottom to top, rotors 7 0 3 at 5 5 3", "digit 8", "C_v = 88264087",
		"= "+knownPassword, "F_v = 18150630, which is accepted too",
	)
}

func TestExplainReadsWhatAPlayerWouldPaste(t *testing.T) {
	for _, input := range []string{
		`{"top":36,"readings":[["354","67 00 51 23"],[355,48591788],[356,"39205017"],[357,"10815110"]],"t":"366","pains":[]}`,
		givenWith(`[359,"91054688"],[354,"67005123"],[355,"48591788"],[356,"39205017"]`, `"t":366`),
		givenWith(knownReadings+","+knownReadings, `"t":366,"pains":null`),
	} {
		if working, err := Kind.Explain([]byte(input)); working.Answer != knownPassword {
			t.Errorf("%s: %q, %v", input, working.Answer, err)
		}
	}
}

func TestExplainUsesTheReadingsKyberInGrace(t *testing.T) {
	working, err := Kind.Explain([]byte(givenWith(knownReadings, `"t":426`)))
	if err != nil {
		t.Fatal(err)
	}
	tb := knownTable(t)
	tb.Move(working.Answer + " submit at 426")
	if !tb.Bomb.Solved {
		t.Fatalf("%s struck", working.Answer)
	}
	played := tb.Module.Explain(&tb.Bomb)
	tb.Equal(played.Summary, working.Summary)
	tb.Equal(played.Steps[0].Title, "Grace")
}

func TestExplainNamesWhatIsWrong(t *testing.T) {
	for input, want := range map[string]string{
		`[1]`:                                  `"given" needs`,
		`{}`:                                   "at least 3",
		`{"readings":[` + knownReadings + `]}`: `"top" must be`,

		givenWith(`[354,"67005123"],[356,"39205017"],[358,"01431067"]`, `"t":366`):     "at least 3 at consecutive t",
		givenWith(knownReadings+`,[360]`, `"t":366`):                                   "reading 7 must be",
		givenWith(knownReadings+`,[360,"12x45678"]`, `"t":366`):                        "reading 7 must be",
		givenWith(knownReadings+`,[1900,"12345678"]`, `"t":366`):                       "the t of reading 7",
		givenWith(knownReadings+`,[420,"12345678"]`, `"t":366`):                        "the KYBER changed",
		givenWith(knownReadings+`,[360,"12345678"]`, `"t":366`):                        "fit no",
		givenWith(`[211,"34000000"],[212,"34011543"],[213,"34023007"]`, `"t":220`):     "fit several",
		givenWith(`[1890,"12345678"],[1891,"12345678"],[1892,"12345678"]`, `"t":1895`): "never counts",

		givenWith(knownReadings, `"t":436`):                      "from 211 to 429",
		givenWith(knownReadings, `"t":365`):                      "a t that ends in 6",
		givenWith(knownReadings, `"t":366,"pains":[11]`):         "all 4 PAINs",
		givenWith(knownReadings, `"t":366,"pains":[11,9,33,44]`): "PAIN 2 must be",
	} {
		if _, err := Kind.Explain([]byte(input)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", input, err, want)
		}
	}
}
