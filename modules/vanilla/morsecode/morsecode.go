// Package morsecode is the module Morse Code: read a flashed word and transmit
// on its frequency.
package morsecode

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/svg"
)

// Kind is Morse Code.
var Kind = &modules.Kind{
	ID:        "morse-code",
	Aliases:   []string{"morse"},
	Name:      "Morse Code",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Points:    points,
	Help: modules.Help{
		"Each [ ] is one letter of the word, from its start.",
		"`!1 tx FREQUENCY` (transmit, submit) transmits on that frequency, and its last three digits are enough.",
		"A frequency that no word has costs nothing.",
	},
	Example: form,
	Method: "A lamp spells a word in Morse code, in which each letter is a few short and long flashes. " +
		"Decode the letters, find the word in a table of 16, and transmit on the frequency beside it.",
	Manual:  manual,
	GameID:  "Morse",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points = 4
	form   = "!1 tx FREQUENCY"
)

type module struct {
	Word string `json:"word"`
	Dial string `json:"dial"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	return &module{Word: draw.One(t.Rand, stations).word, Dial: stations[0].frequency}
}

func (m *module) View(b *modules.Bomb) modules.View {
	return modules.View{Face: face{encode(m.Word), m.Dial, b.Solved}}
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	frequency := readFrequency(withoutVerb(move))
	if stationAt(frequency) < 0 {
		return nil, modules.Typo{Problem: "it takes the word's frequency, which is one of the 16 in its table"}
	}
	return grammar.Presses(frequency), nil
}

func withoutVerb(move string) string {
	rest, _ := grammar.After(move, "transmit", "trans", "xmit", "tx", "submit", "send")
	rest, _ = grammar.After(rest, "on", "at")
	return rest
}

// readFrequency respells 545, .545, 3545 and 3,545 MHz as 3.545, and 3.6 as 3.600.
func readFrequency(text string) string {
	text = strings.TrimRight(strings.TrimSuffix(strings.TrimRight(text, ".!,"), "mhz"), " ,")
	decimals := strings.TrimLeft(strings.TrimPrefix(text, "3"), " :")
	decimals, hasPoint := grammar.After(decimals, ".", ",")
	for hasPoint && len(decimals) < 3 {
		decimals += "0"
	}
	return "3." + decimals
}

func (m *module) Press(t *modules.Turn, button string) {
	m.Dial = button
	if right := stations[stationOf(m.Word)].frequency; button != right {
		t.Strike(modules.Mistake{
			Entered:  button + " (" + stations[stationAt(button)].word + ")",
			Expected: right + " (" + m.Word + ")",
			Slip:     lesson.Trace(button, nil, slips(m.Word)...),
		})
		return
	}
	t.Solve(points)
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(m.Word) }

type face struct {
	signal []string
	dial   string
	solved bool
}

// Text brackets the letters: in a chat font a space is no wider than a dot.
func (f face) Text() string {
	return "flashes " + bracketed(f.signal...) + " | dial at " + f.dial + " MHz"
}

func bracketed(codes ...string) string { return "[" + strings.Join(codes, "] [") + "]" }

const (
	beat = 250 * time.Millisecond

	// These gaps add to the dark beat after every mark.
	letterGap, wordGap = 3, 8
)

var markBeats = map[rune][]bool{'.': {true, false}, '-': {true, true, true, false}}

func (f face) beats() []bool {
	var beats []bool
	for _, letter := range f.signal {
		for _, mark := range letter {
			beats = append(beats, markBeats[mark]...)
		}
		beats = append(beats, make([]bool, letterGap)...)
	}
	return append(beats, make([]bool, wordGap)...)
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Rect(70, 48, 260, 52, 8, art.Outlined(art.Plate))
	d.Rect(110, 30, 180, 88, 44, art.Outlined("#4a3712"))
	if !f.solved {
		d.Flash(f.beats(), beat, func() {
			d.Rect(110, 30, 180, 88, 44, svg.Paint{Fill: "#ffe9a3", Stroke: art.Amber + "aa", Width: 22})
		})
	}
	d.Rect(24, 150, 352, 60, 8, art.Outlined(svg.Paper))
	for i := range stations {
		d.Path(fmt.Sprintf("M%d 164v%d", stopX(i), 32-i%2*14), svg.Paint{Stroke: art.Engraved, Width: 3})
	}
	d.Path(fmt.Sprintf("M%d 146v68", stopX(stationAt(f.dial))), svg.Paint{Stroke: art.Fill("red"), Width: 8})
	art.Screen(d, 24, 228, 352, 76)
	d.Text(200, 266, f.dial+" MHz", svg.Font{Size: 54, Fill: art.Amber, Mono: true})
	art.Key(d, 140, 320, 120, 56)
	d.Text(200, 348, "TX", svg.Font{Size: 34, Fill: svg.Ink})
	return d.String()
}

func stopX(station int) int { return 42 + 21*station }

var letterText = regexp.MustCompile(`\[([.-]+)\]`)

func player(s modules.Sight) modules.Advice {
	right := stationOf(decode(grammar.Captures(letterText, s.Latest())))
	return modules.Advice{Right: "tx " + stations[right].frequency, Wrong: "tx " + stations[(right+1)%len(stations)].frequency}
}
