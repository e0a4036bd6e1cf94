package unfaircipher

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	// puzzle has no edgework, whose lists belong to the bomb.
	puzzle
	pressed []string
}

func (m *module) View(b *modules.Bomb) modules.View {
	shown := m.puzzle(b)
	shown.Edgework = modules.Edgework{}
	return modules.View{Face: face{shown, slices.Clone(m.Pressed)}}
}

func (p puzzle) date() string { return p.Weekday + " " + p.Month }

// Text has the buttons pressed so far, which REP and MIT need of someone who takes over.
func (f face) Text() string {
	return fmt.Sprintf("screen %s | ID %d | strikes %d | date %s | %s | %s", f.Screen, f.ID, f.Strikes, f.date(),
		wording.Count(f.Modules, "module", "modules"), wording.Stage(len(f.pressed), stages)) +
		wording.Optional(len(f.pressed) > 0, " | pressed "+strings.Join(f.pressed, " "))
}

const casing = "#7d1a20"

func (f face) Picture() string {
	d := svg.New(casing)
	art.Screen(d, 10, 8, 380, 62)
	d.Text(svg.Centre, 39, f.Screen, svg.Font{Size: 50, Fill: svg.White, Mono: true})
	f.drawStages(d)
	d.Transform("translate(200 200)", func() { drawButtons(d) })
	art.Screen(d, 282, 268, 110, 124)
	drawCounter(d, 284, "ID", f.ID, svg.White)
	drawCounter(d, 344, "strikes", f.Strikes, svg.Red)
	d.Text(14, 318, f.date(), svg.Font{Size: 27, Fill: svg.White, Anchor: svg.Start})
	d.Text(14, 370, wording.Count(f.Modules, "module", "modules"), svg.Font{Size: 22, Fill: svg.White, Anchor: svg.Start})
	return d.String()
}

// drawStages names the button of each stage that is passed, as Text does.
func (f face) drawStages(d *svg.Drawing) {
	for i := range stages {
		x, passed := 59+94*float64(i), i < len(f.pressed)
		d.Rect(x-43, 74, 86, 26, 13, art.Outlined(wording.Either(passed, art.Lit, art.Unlit)))
		if passed {
			d.Text(x, 86, cmp.Or(colourNames[f.pressed[i]], f.pressed[i]), svg.Font{Size: 21, Fill: svg.Ink})
		}
	}
}

// drawButtons draws around the origin. Each size is the distance from there to a triangle's side.
func drawButtons(d *svg.Drawing) {
	const frame, coloured, middle = 95, 70, 38
	half := func(size float64) float64 { return size * math.Sqrt(3) }
	triangle := func(size float64) string {
		return fmt.Sprintf("M%.4g %.4gH%.4gL0 %.4gZ", -half(size), -size, half(size), 2*size)
	}
	d.Path(triangle(frame), art.Outlined(art.Muted))
	d.Text(0, -83, outer, svg.Font{Size: 21, Fill: svg.Ink})
	for i, button := range colours {
		d.Transform(fmt.Sprintf("rotate(%d)", 120*i), func() {
			name := colourNames[button]
			d.Path(fmt.Sprintf("M%.4g -%dH%.4gL0 0Z", -half(coloured), coloured, half(coloured)), art.Outlined(art.Fill(name)))
			// The lower two names would otherwise stand on their heads.
			d.Transform(fmt.Sprintf("translate(0 -54) rotate(%d)", 180*min(i, 1)), func() { d.Text(0, -1, name, svg.Font{Size: 23, Fill: svg.White}) })
		})
	}
	d.Path(triangle(middle), art.Outlined(svg.White))
	d.Text(0, -14, inner, svg.Font{Size: 23, Fill: svg.Ink})
}

func drawCounter(d *svg.Drawing, y float64, name string, n int, colour string) {
	text := roman(n)
	d.Text(337, y, name, svg.Font{Size: 20, Fill: art.Muted})
	d.Text(337, y+27, text, svg.Font{Size: min(32, 168/float64(len(text))), Fill: colour, Mono: true})
}

// roman writes 0, and what is too long for the screen, in digits.
func roman(n int) string {
	if n == 0 || n > 99 {
		return fmt.Sprint(n)
	}
	units := []string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}
	return strings.NewReplacer("I", "X", "V", "L", "X", "C").Replace(units[n/10]) + units[n%10]
}

// player takes the strikes from the bomb, since the display may be older than the last one.
func player(sight modules.Sight) modules.Advice {
	field := func(name string) string { return grammar.Field(sight.Latest(), name+" ") }
	p := puzzle{Edgework: sight.Edgework, Screen: field("screen"), ID: grammar.Value(field("ID")), Strikes: sight.Strikes, Modules: len(sight.Names)}
	p.Weekday, p.Month, _ = strings.Cut(field("date"), " ")
	left := p.solve().remaining(strings.Fields(field("pressed")), asWritten)
	return modules.Advice{Right: "press " + moveFor(left), Wrong: wording.Either(left[0].press().button == red, green, red)}
}
