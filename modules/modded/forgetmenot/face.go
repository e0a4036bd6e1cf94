package forgetmenot

import (
	"fmt"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	stage, total int
	// digit is the stage's. It is empty once input is open.
	digit string
	// entered is the accepted part of the code, and green what the next stage showed, after a strike.
	entered, green string
	// kept has every digit so far, in practice.
	kept   string
	solved bool
	// recent has digits while a run of quick stages is on show. Chat has a post for each of them.
	recent run
}

func (m *module) View(b *modules.Bomb) modules.View {
	// A digit is never shown again, so no later display may replace it in a backlog.
	view := modules.View{Page: strconv.Itoa(m.Solves)}
	f := m.face(b)
	// Practice keeps every digit on the display, so no stage there needs attention.
	if b.Now < m.Until && !b.Practice && !b.Solved {
		view.Until, view.Alert = m.Until, fmt.Sprintf("note stage %d's digit", f.stage)
		if m.Hurried > 0 {
			f.recent = m.recent()
			view.Alert = "note the digits of " + f.recent.stages()
		}
	}
	if m.awaitsCode() && !b.Solved {
		view.Alert = "its code is awaited"
	}
	view.Face = f
	return view
}

func (m *module) face(b *modules.Bomb) face {
	f := face{total: len(m.Digits), kept: wording.Optional(b.Practice, m.shown()), solved: b.Solved}
	if !m.awaitsCode() {
		f.stage, f.digit = m.Solves+1, string(m.Digits[m.Solves])
		return f
	}
	f.entered = codeFor(m.Digits[:m.Entered], b.Edgework)
	if m.Struck {
		f.green = string(m.Digits[m.Entered])
	}
	return f
}

// blanks is the code as far as it is in, and a dash for each digit to come.
func (f face) blanks() string { return f.entered + strings.Repeat("-", f.total-len(f.entered)) }

func (f face) Text() string {
	kept := wording.Optional(f.kept != "", " | shown "+inThrees(f.kept))
	switch {
	case f.total == 0:
		return "no stages" + wording.Optional(!f.solved, " | any digit solves it")
	case f.digit != "":
		return wording.Stage(f.stage-1, f.total) + " | digit " + f.digit + kept
	case f.solved:
		return "code " + inThrees(f.blanks())
	}
	return "enter " + digitCount(f.total-len(f.entered)) + " | " + inThrees(f.blanks()) +
		wording.Optional(f.green != "", fmt.Sprintf(" | stage %d showed %s", len(f.entered)+1, f.green)) + kept
}

const (
	casing  = "#9c2229"
	codeRow = 12
)

func (f face) Picture() string {
	d := svg.New(casing)
	if f.recent.digits != "" {
		f.recent.draw(d)
	} else {
		f.drawKeys(d)
	}
	art.Screen(d, 299, 58, 87, 90)
	stage := wording.Either(f.digit == "", "--", strconv.Itoa(f.stage))
	d.Text(342, 36, "stage", svg.Font{Size: 24, Fill: svg.White})
	d.Text(342, 90, stage, svg.Font{Size: 44, Fill: svg.White, Mono: true})
	d.Text(342, 128, fmt.Sprint("of ", f.total), svg.Font{Size: 22, Fill: art.Muted})
	art.Screen(d, 14, 232, 372, 156)
	f.drawDisplay(d)
	return d.String()
}

func (f face) drawKeys(d *svg.Drawing) {
	for row, keys := range []string{"123", "456", "7890"} {
		for column, key := range wording.Chunks(keys, 1) {
			drawKey(d, 14+95*float64(column), 12+72*float64(row), key, key == f.green)
		}
	}
}

func drawKey(d *svg.Drawing, x, y float64, key string, green bool) {
	art.Key(d, x, y, 87, 58)
	d.Text(x+54, y+29, key, svg.Font{Size: 38, Fill: svg.Ink})
	if green {
		// A tick would say that this is the key to press, which it seldom is.
		d.Circle(x+20, y+29, 15, art.Outlined(art.Lit))
	} else {
		d.Circle(x+20, y+29, 8, art.Outlined(art.Unlit))
	}
}

func (f face) drawDisplay(d *svg.Drawing) {
	caption := wording.Optional(f.kept != "", "shown "+inThrees(f.kept))
	if f.green != "" {
		caption = fmt.Sprintf("stage %d showed %s", len(f.entered)+1, f.green)
	}
	middle := 310.0
	if caption != "" {
		middle = 294
		d.Text(svg.Centre, 366, caption, svg.Font{Size: 26, Fill: svg.Green})
	}
	switch {
	case f.total == 0:
		d.Text(svg.Centre, middle, wording.Either(f.solved, "NO STAGES", "ANY DIGIT"), svg.Font{Size: 48, Fill: svg.Amber})
	case f.digit != "":
		d.Text(svg.Centre, middle, f.digit, svg.Font{Size: 132, Fill: svg.White, Mono: true})
	default:
		f.drawCode(d, middle)
	}
}

// drawCode shows two rows, of which the second is being filled.
func (f face) drawCode(d *svg.Drawing, middle float64) {
	rows := wording.Chunks(f.blanks(), codeRow)
	font := svg.Font{Size: min(84, 570/float64(len(inThrees(rows[0])))), Fill: svg.Amber, Mono: true}
	if len(rows) == 1 {
		d.Text(svg.Centre, middle, inThrees(rows[0]), font)
		return
	}
	first := max(min(len(f.entered)/codeRow, len(rows)-1)-1, 0)
	font.Anchor = svg.Start
	d.Text(28, middle-24, inThrees(rows[first]), font)
	d.Text(28, middle+24, inThrees(rows[first+1]), font)
}

// player needs every stage's post, in any order.
func player(s modules.Sight) modules.Advice {
	if strings.HasPrefix(s.Latest(), "no stages") {
		return modules.Advice{Right: press("")}
	}
	var digits [mostStages]string
	total, left := 0, 0
	for _, display := range s.Displays {
		var stage int
		if _, err := fmt.Sscanf(display, "stage %d of %d", &stage, &total); err == nil {
			digits[stage-1] = grammar.Field(display, "digit ")
		} else if count, _, found := strings.Cut(grammar.Field(display, "enter "), " "); found {
			left = grammar.Value(count)
		}
	}
	shown := strings.Join(digits[:total], "")
	if left == 0 || left > total || len(shown) < total {
		return modules.Advice{}
	}
	rest := codeFor(shown, s.Edgework)[total-left:]
	return modules.Advice{Right: press(rest), Wrong: fmt.Sprint("press ", (values(rest)[0]+1)%10)}
}
