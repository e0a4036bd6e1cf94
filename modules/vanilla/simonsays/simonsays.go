// Package simonsays is the module Simon Says: answer a growing run of flashes.
package simonsays

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Kind is Simon Says.
var Kind = &modules.Kind{
	ID:           "simon-says",
	Aliases:      []string{"simon"},
	Name:         "Simon Says",
	Pool:         modules.Vanilla,
	ShowsStrikes: true,
	Allowance:    time.Minute,
	Points:       points,
	Help: modules.Help{
		"`!1 press COLOURS` presses those pads: red, blue, green and yellow, or r, b, g and y. Answer every flash of the stage, from the first.",
		"The right pads depend on the serial number and on the strikes of the whole bomb as you press.",
	},
	Example: form,
	Method: "Four coloured pads flash a sequence, which grows by one flash at each of three to five stages. Answer every flash, in order, with the pad that a table gives for its colour. " +
		"The table's line depends on whether the bomb's serial number has a vowel, and on how many strikes the bomb has.",
	Manual:  manual,
	GameID:  "Simon",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points = 3
	form   = "!1 press COLOURS"
	// startOver is the button that clears the pads pressed so far in a stage.
	startOver = "start over"
)

var verbs = []string{"press", "push", "submit"}

var pads = grammar.Lexicon{
	red: red, blue: blue, green: green, yellow: yellow, "r": red, "b": blue, "g": green, "y": yellow, "press": "",
}

type module struct {
	Flashes []string `json:"flashes"`
	// Done holds, for each finished stage, the bomb's strikes at its last press.
	Done []int `json:"done,omitempty"`
	// Pressed are the pads of the current stage so far.
	Pressed []string `json:"pressed,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	return &module{Flashes: draw.Several(t.Rand, colours, fewestStages+t.Rand.IntN(mostStages-fewestStages+1))}
}

// showing is the flashes of the current stage, or of the last once all are done.
func (m *module) showing() []string { return m.Flashes[:min(len(m.Done)+1, len(m.Flashes))] }

func (m *module) View(b *modules.Bomb) modules.View { return modules.View{Face: m.face(b)} }

func (m *module) face(b *modules.Bomb) face {
	return face{slices.Clone(m.showing()), slices.Clone(m.Pressed), b.Strikes, b.Solved}
}

// readPads returns no pads for a move with any unknown word.
func readPads(move string) []string {
	rest, _ := grammar.After(move, verbs...)
	return pads.Read(rest)
}

// Plan treats a move with a pad for every flash as the whole answer, so that another viewer's
// unfinished input cannot make it strike.
func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	typed, stage := readPads(move), len(m.showing())
	whole := len(typed) == stage || len(m.Pressed)+len(typed) == stage
	switch {
	case len(typed) == 0:
		return nil, modules.Typo{Problem: "its pads are red, blue, green and yellow"}
	case len(typed) > mostStages:
		return nil, modules.Typo{Problem: "it takes one pad for each flash"}
	case len(typed) == stage && len(m.Pressed) > 0:
		typed = slices.Insert(typed, 0, startOver)
	case len(m.Pressed)+len(typed) > stage:
		return nil, modules.Refusal("this stage's whole answer is " + wording.Count(stage, "pad", "pads") + ", one for each flash")
	}
	presses := grammar.Presses(typed...)
	// Nobody can see how many stages there are, so any from the third on may be the last.
	for i := range presses {
		presses[i].NeverSolves = stage < fewestStages || !whole || i < len(presses)-1
	}
	return presses, nil
}

func (m *module) Press(t *modules.Turn, button string) {
	if button == startOver {
		m.Pressed = nil
		return
	}
	flashes, vowel := m.showing(), t.Edgework.SerialVowel()
	right := padFor(flashes[len(m.Pressed)], vowel, t.Strikes)
	m.Pressed = append(m.Pressed, button)
	if button != right {
		t.Strike(modules.Mistake{
			Entered:  button + " for flash " + grammar.Number(len(m.Pressed)-1),
			Expected: strings.Join(padsFor(flashes, vowel, t.Strikes), " ") + " with " + strikesText(t.Strikes),
			Steps:    working([]stage{{flashes, t.Strikes}}, t.Edgework).Steps,
			Slip:     lesson.TracePart(strings.Join(m.Pressed, " "), strings.HasPrefix, slips(flashes, vowel, t.Strikes)...),
		})
		m.Pressed = nil
	} else if len(m.Pressed) == len(flashes) {
		m.Done, m.Pressed = append(m.Done, t.Strikes), nil
		if len(m.Done) == len(m.Flashes) {
			t.Solve(points)
		}
	}
}

func (m *module) Explain(b *modules.Bomb) modules.Working {
	stages := make([]stage, len(m.showing()))
	for i := range stages {
		stages[i] = stage{m.Flashes[:i+1], b.Strikes}
		if i < len(m.Done) {
			stages[i].strikes = m.Done[i]
		}
	}
	return working(stages, b.Edgework)
}

type face struct {
	flashes, pressed []string
	strikes          int
	solved           bool
}

// Text repeats the bomb's strikes, since one on any module changes the answer.
func (f face) Text() string {
	text := "stage " + strconv.Itoa(len(f.flashes)) + " | flashes " + strings.Join(f.flashes, ", ")
	if f.solved {
		return text
	}
	return text + " | the bomb has " + strikesText(f.strikes) +
		wording.Optional(len(f.pressed) > 0, " | pressed so far: "+strings.Join(f.pressed, ", "))
}

const (
	beat       = 300 * time.Millisecond
	pauseBeats = 7
)

var padPlaces = []struct {
	colour, dim string
	x, y        float64
}{
	{blue, "#1a3675", 200, 108},
	{red, "#741f22", 108, 200},
	{yellow, "#75641a", 292, 200},
	{green, "#134a28", 200, 292},
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Text(16, 28, "stage "+strconv.Itoa(len(f.flashes)), svg.Font{Size: 24, Fill: svg.Paper, Anchor: svg.Start})
	if len(f.pressed) > 0 {
		d.Text(388, 28, strconv.Itoa(len(f.pressed))+" pressed", svg.Font{Size: 24, Fill: art.Amber, Anchor: svg.End})
	}
	for _, pad := range padPlaces {
		diamond := fmt.Sprintf("M%g %gl84 84-84 84-84-84z", pad.x, pad.y-84)
		d.Path(diamond, art.Outlined(pad.dim))
		d.Text(pad.x, pad.y, pad.colour, svg.Font{Size: 28, Fill: svg.Paper})
		if f.solved {
			continue
		}
		d.Flash(f.beats(pad.colour), beat, func() {
			d.Path(diamond, svg.Paint{Fill: art.Fill(pad.colour), Stroke: "#ffffff", Width: 10})
			d.Text(pad.x, pad.y, pad.colour, svg.Font{Size: 28, Fill: art.InkOn(pad.colour)})
		})
	}
	return d.String()
}

// beats has a dark beat after every flash, to separate two flashes of one colour.
func (f face) beats(colour string) []bool {
	var beats []bool
	for _, flash := range f.flashes {
		beats = append(beats, flash == colour, flash == colour, false)
	}
	return append(beats, make([]bool, pauseBeats)...)
}

var flashesText = regexp.MustCompile(`flashes (\w+(?:, \w+)*)`)

func player(s modules.Sight) modules.Advice {
	flashes := strings.Split(flashesText.FindStringSubmatch(s.Latest())[1], ", ")
	pads := padsFor(flashes, s.Edgework.SerialVowel(), s.Strikes)
	right := "press " + strings.Join(pads, " ")
	last := len(pads) - 1
	pads[last] = colours[(slices.Index(colours, pads[last])+1)%len(colours)]
	return modules.Advice{Right: right, Wrong: "press " + initials(pads)}
}
