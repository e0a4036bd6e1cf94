package clearancecode

import (
	"fmt"
	"strings"
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/clearance-code.jsonl") }

func TestWorking(t *testing.T) {
	tb := exampleTable(t, "5307164892")
	working := tb.Module.Explain(&tb.Bomb)
	expect(t, working.Summary, "lit digits, distances and last code, digit by digit modulo 10"+
		" | stage 1: 5814 cw + 3419 cw = 8223 | stage 2: 5381 cw + 3393 ccw - 8223 = 0451")
	var lines []string
	for _, step := range working.Steps[4:] {
		lines = append(lines, step.Title+": "+step.Text)
	}
	expect(t, strings.Join(lines, "\n"), `Stage 2: lit digits: Going clockwise from the top of 6 2 9 5 3 7 8 1 4 0 gives 5381.
Stage 2: distances: Counting counter-clockwise on 5 3 0 7 1 6 4 8 9 2: 5 went from position 3 to 0, distance 3; 3 went from position 4 to 1, distance 3; 8 went from position 6 to 7, distance 9; 1 went from position 7 to 4, distance 3.
Stage 2: code: Add the distances: 5381 + 3393 = 8674.
Stage 2: final code: Subtract the previous final code: 8674 - 8223 = 0451.`)
}

func TestWorkingOfAStageThatWasNeverShuffled(t *testing.T) {
	tb := exampleTable(t, "")
	working := tb.Module.Explain(&tb.Bomb)
	expect(t, working.Answer, "8223")
	expectMatch(t, working.Summary, `= 8223 \| stage 2: 5381 cw, never shuffled$`)
}

func TestGiven(t *testing.T) {
	const stages = `"stages":[{"before":"[5] 6 [8] 7 9 2 [1] 3 0 [4]","lit":"5,8,1,4","after":"6295378140"}`
	for given, want := range map[string]string{
		`{` + stages + `]}`: `^8223$`,
		`{"settings":"11,2,TRUE,0,0,0,0,False","stages":[{"before":"a0123456789","lit":"a0","after":"0a123456789"}]}`: `^0A$`,
		`[]`:                       `^given needs settings as text and a list of stages`,
		`null`:                     `^stages needs at least one stage`,
		`{"settings":"10,4"}`:      `^settings: eight values are needed`,
		`{"settings":"0,0,,,,,,"}`: `^settings: digits_displayed must be`,
		`{` + stages + `,{}]}`:     `^stage 2: before needs 10 different digits from 0 to 9$`,
		`{"stages":[{"before":"0123456789","lit":"1123"}]}`:                      `^stage 1: lit needs 4 different digits`,
		`{"stages":[{"before":"0123456789","lit":"0123","after":"012345678A"}]}`: `^stage 1: after needs 10 different digits`,
	} {
		working, err := Kind.Explain([]byte(given))
		expectMatch(t, outcome(working.Answer, err), want)
	}
}

func TestWorkingHasTheRingsAndTheMoves(t *testing.T) {
	tb := exampleTable(t, "")
	working := tb.Module.Explain(&tb.Bomb)
	expect(t, fmt.Sprint(working.Seen), "[{Stage 1: ring [5] 6 [8] 7 9 2 [1] 3 0 [4], shuffled to 6 2 9 5 3 7 8 1 4 0} "+
		"{Stage 2: ring 6 2 9 [5] [3] 7 [8] [1] 4 0}]")
	tb = exampleTable(t, "5307164892")
	expect(t, strings.Join(tb.Module.Explain(&tb.Bomb).Moves, "; "), "submit 8223; submit 0451")
}
