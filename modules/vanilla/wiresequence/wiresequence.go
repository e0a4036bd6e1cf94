// Package wiresequence is the module Wire Sequence: four panels of wires, each
// judged by how many of its colour came before.
package wiresequence

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Kind is Wire Sequence.
var Kind = &modules.Kind{
	ID:        "wire-sequence",
	Aliases:   []string{"wire-sequences", "sequence"},
	Name:      "Wire Sequence",
	ShortName: "Wire Seq.",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Points:    points,
	Help: modules.Help{
		"`!1 cut NUMBERS` cuts the wires on those posts.",
		"The move down (d) goes to the next panel, and solves it from the fourth; it strikes if a wire still needs cutting. `!1 cut NUMBERS down` does both.",
		"The move up (u) goes back and is always safe. `!1 cycle` shows the panels so far.",
		"Count each colour across all panels, cut or not.",
	},
	Example: form,
	Method: "Four panels each have up to three wires, which run from a numbered post to A, B or C. Count each colour's wires across " +
		"the panels. For each colour and count, a table lists the letters to cut. Cut those wires, then go down to the next panel.",
	Manual:  manual,
	GameID:  "WireSequence",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points = 4
	form   = "!1 cut NUMBERS down"
)

type module struct {
	Posts posts `json:"posts"`
	// Panel and Cut hold indexes.
	Panel int   `json:"panel,omitempty"`
	Cut   []int `json:"cut,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	const drawn, blanks = 10, 3
	var dealt [drawn + blanks]wire
	for i, pick := range t.Rand.Perm(len(colours) * wiresPerColour)[:drawn] {
		dealt[i] = wire{colours[pick/wiresPerColour], draw.One(t.Rand, letters)}
	}
	draw.Shuffled(t.Rand, dealt[:])
	if [postsPerPanel]wire(dealt[:]) == [postsPerPanel]wire{} {
		dealt[t.Rand.IntN(postsPerPanel)], dealt[postsPerPanel] = dealt[postsPerPanel], wire{}
	}
	return &module{Posts: posts(dealt[:])}
}

func (m *module) View(b *modules.Bomb) modules.View {
	f := m.face(m.Panel)
	f.solved = b.Solved
	return modules.View{Face: f, Page: "panel " + grammar.Number(m.Panel)}
}

func (m *module) face(panel int) face {
	f := face{panel: panel}
	copy(f.earlier[:], m.Posts[:f.post(0)])
	for i := range postsPerPanel {
		f.wires[i], f.cut[i] = m.Posts[f.post(i)], slices.Contains(m.Cut, f.post(i))
	}
	return f
}

const cycle = "cycle"

func (*module) Looks() []string { return []string{cycle} }

// Look refuses words after "cycle", which their author would take as a move made.
func (m *module) Look(_ *modules.Bomb, command string) (modules.Answer, error) {
	rest, cycles := grammar.After(command, cycle)
	if !cycles {
		return modules.Answer{}, nil
	}
	if rest != "" {
		return modules.Answer{}, modules.Typo{Problem: "cycle goes in a message of its own", Try: "!1 cycle"}
	}
	var panels []string
	for panel := range m.Panel + 1 {
		panels = append(panels, m.face(panel).Text())
	}
	return modules.Answer{Text: strings.Join(panels, " // "), Page: cycle}, nil
}

func (m *module) Press(t *modules.Turn, button string) {
	switch button {
	case up:
		m.Panel--
	case down:
		m.goDown(t)
	default:
		post := grammar.Index(button)
		m.Cut = append(m.Cut, post)
		if !m.Posts.needsCutting(post) {
			t.Strike(modules.Mistake{
				Entered:  "cut " + button,
				Expected: "leave " + button + ", the " + m.Posts.reason(post),
				Slip:     m.Posts.slipAt(post),
			})
		}
	}
}

func (m *module) goDown(t *modules.Turn) {
	for _, post := range m.Posts.toCut(m.Panel) {
		if !slices.Contains(m.Cut, post) {
			t.Strike(modules.Mistake{
				Entered:  down,
				Expected: "cut " + grammar.Number(post) + ", the " + m.Posts.reason(post),
				Slip:     m.Posts.slipAt(post),
			})
			return
		}
	}
	if m.Panel == panelCount-1 {
		t.Solve(points)
		return
	}
	m.Panel++
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(&m.Posts, panelCount) }

// The buttons, besides the posts' numbers.
const (
	up   = "up"
	down = "down"
)

const cut = "cut"

var (
	words = grammar.Digits("wire", "wires", "press", "go", "move", ":").With(grammar.Lexicon{
		cut: cut, "c": cut, up: up, "u": up, "back": up, down: down, "d": down, "next": down, "10": "10", "11": "11", "12": "12",
	})
	// noPost finds posts that are run together, since 112 could be 1 12 or 11 2.
	noPost = regexp.MustCompile(`\d{3}|1[3-9]|[2-9]\d|(^|\D)0`)
)

// readButtons checks what does not depend on the panel. Only "cut" takes
// numbers, because "up 1" is not meant to cut anything.
func readButtons(move string) ([]string, error) {
	typed := words.Read(move)
	if len(typed) == 0 {
		return nil, modules.Typo{}
	}
	if noPost.MatchString(move) {
		return nil, modules.Typo{Problem: "its posts are numbered 1 to 12, and typed with spaces between them"}
	}
	isPost := func(i int) bool { return i >= 0 && i < len(typed) && grammar.Index(typed[i]) >= 0 }
	for i, word := range typed {
		if word == cut && !isPost(i+1) || isPost(i) && !isPost(i-1) && (i == 0 || typed[i-1] != cut) {
			return nil, modules.Typo{Problem: "cut takes the numbers of posts, and up and down take none"}
		}
	}
	return slices.DeleteFunc(typed, func(word string) bool { return word == cut }), nil
}

// Plan follows the move from panel to panel. It skips wires that are cut,
// so that a panel's whole right answer still works after a strike.
func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	typed, err := readButtons(move)
	if err != nil {
		return nil, err
	}
	var presses []modules.Press
	panel := m.Panel
	for _, button := range typed {
		press := modules.Press{Button: button, NeverSolves: button != down || panel < panelCount-1}
		switch post := grammar.Index(button); {
		case button == up && panel == 0:
			return nil, modules.Refusal("there is no panel above the first")
		case button == up:
			panel--
		case button == down:
			panel = min(panel+1, panelCount-1)
		case panelOf(post) != panel:
			return nil, modules.Refusal("panel " + grammar.Number(panel) + " has only the posts " +
				grammar.Numbers(postsOf(panel), " ") + ", typed with spaces between them")
		case m.Posts[post] == wire{}:
			return nil, modules.Refusal("post " + button + " has no wire")
		case slices.Contains(m.Cut, post) || slices.Contains(presses, press):
			continue
		}
		presses = append(presses, press)
	}
	if presses == nil {
		return nil, modules.Refusal("that is already cut")
	}
	return presses, nil
}

type face struct {
	panel  int
	wires  [postsPerPanel]wire
	cut    [postsPerPanel]bool
	solved bool
	// earlier are the wires of the panels above, which every player has had in view.
	earlier posts
}

func (f face) post(i int) int { return f.panel*postsPerPanel + i }

func (f face) Text() string {
	return "panel " + grammar.Number(f.panel) + " of 4 | " + wording.List(f.wires[:], " | ", func(i int, w wire) string {
		return wording.Wire(f.post(i), wording.Either(w == wire{}, "no wire", w.Colour+" to "+w.To), f.cut[i])
	})
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Rect(14, 62, 324, 276, 12, art.Outlined(art.Plate))
	art.Key(d, 131, 12, 90, 34)
	d.Path("M176 20l16 18h-32z", svg.Paint{Fill: svg.Ink})
	art.Key(d, 131, 348, 90, 34)
	d.Path("M176 375l16-18h-32z", svg.Paint{Fill: svg.Ink})
	rowY := func(i int) float64 { return float64(110 + 90*i) }
	for i, letter := range letters {
		numberY := rowY(i)
		if f.wires[i] != (wire{}) {
			numberY -= 17
			art.Tag(d, 68, rowY(i)+19, f.wires[i].Colour)
		}
		// "cut" is written out because a crossing wire may hide the gap.
		number, size := grammar.Number(f.post(i)), 34.0
		if f.cut[i] {
			number, size = number+" cut", 26
		}
		d.Text(68, numberY, number, svg.Font{Size: size, Fill: svg.Ink})
		d.Text(314, rowY(i), letter, svg.Font{Size: 34, Fill: svg.Ink})
		d.Circle(134, rowY(i), 10, art.Outlined(art.Muted))
		d.Circle(282, rowY(i), 10, art.Outlined(art.Muted))
	}
	for i, w := range f.wires {
		if w != (wire{}) {
			art.Wire(d, 134, rowY(i), 282, rowY(slices.Index(letters, w.To)), f.cut[i], w.Colour)
		}
	}
	done := f.panel
	if f.solved {
		done = panelCount
	}
	art.Stages(d, done, panelCount)
	return d.String()
}

var wireText = regexp.MustCompile(`(\d+) ([a-z]+) to ([ABC])( \(cut\))?`)

func player(s modules.Sight) modules.Advice {
	var all posts
	for _, display := range s.Displays {
		for _, seen := range wireText.FindAllStringSubmatch(display, -1) {
			all[grammar.Index(seen[1])] = wire{seen[2], seen[3]}
		}
	}
	var advice modules.Advice
	for _, seen := range wireText.FindAllStringSubmatch(s.Latest(), -1) {
		switch {
		case seen[4] != "":
		case all.needsCutting(grammar.Index(seen[1])):
			advice.Right += "cut " + seen[1] + " "
			advice.Wrong = down
		default:
			advice.Wrong = "cut " + seen[1]
		}
	}
	advice.Right += down
	return advice
}
