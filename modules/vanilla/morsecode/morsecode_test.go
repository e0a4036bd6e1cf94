package morsecode

import (
	"strings"
	"testing"

	"defusebot/modules/internal/kindtest"
)

const beats = `{"word":"beats","dial":"3.505"}`

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestAFrequencyHasManySpellings(t *testing.T) {
	for _, move := range []string{
		"tx 3.600", "tx 600", "tx600", "transmit .600", "submit 3,600 mhz", "tx 3600", "tx at 3.6mhz", "3.60", "tx 3.600.",
		"tx,3,6", "tx, at, 3.600, mhz",
	} {
		kindtest.Load(t, Kind, beats).Expect(kindtest.Solve, move)
	}
}

func TestOnlyAFrequencyOnTheDialStrikes(t *testing.T) {
	table := kindtest.Load(t, Kind, beats)
	table.Expect(kindtest.Typo, "tx", "tx 3.573", "tx 6", "tx 36", "tx 4.600", "tx 3.6000", "tx beats", "tx 505 600")
	table.Expect(kindtest.Strike, "tx 572")
	table.Shows("flashes [-...] [.] [.-] [-] [...] | dial at 3.572 MHz")
	table.Explains("3.600")
}

func TestTheLampSpellsTheSignal(t *testing.T) {
	var lamp strings.Builder
	for _, lit := range (face{signal: encode("at")}).beats() {
		lamp.WriteString(map[bool]string{true: "#", false: "_"}[lit])
	}
	if got := lamp.String(); got != "#_###____###____________" {
		t.Errorf("got %s", got)
	}
}

func TestASignalPastedFromChatIsExplained(t *testing.T) {
	if w, err := Kind.Explain([]byte(`{"signal":"[-…] [.] [.-] [-] [...]"}`)); err != nil || w.Answer != "3.600" {
		t.Errorf("got %q, %v", w.Answer, err)
	}
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"signal":"shell"}`:       "Morse letters",
		`{"signal":". / . / ."}`:   "at most one /",
		`{"signal":"... --- ..."}`: `reads "sos"`,
	})
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"word":"brick","dial":"3.505"}`)
	table.Teaches("word brick | answer 3.575")
	table.Traces("answer", "tx 532", "the word read as trick")
	table.Traces("answer", "3.582", "the row next to the word's")
	table.Expect(kindtest.Strike, "tx 532")
	table.Equal(table.Mistakes[0].Slip, "the word read as trick")
}
