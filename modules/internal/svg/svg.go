// Package svg draws the picture of a module. Pictures sit side by side in one
// page under a content security policy, so they have no ids, styles or scripts.
package svg

import (
	"cmp"
	"fmt"
	"html"
	"strings"
	"time"

	"defusebot/modules/internal/wording"
)

const (
	// Size is the width and height of every picture.
	Size = 400
	// Centre is the x and y of a picture's middle.
	Centre = Size / 2
	// MonoWidth is the width of a Mono character, as a share of the font size.
	MonoWidth = 0.602
)

// Colours that all modules share.
const (
	Casing = "#39414f"
	Screen = "#0b0e14"
	Ink    = "#14171d"
	Paper  = "#f2f0e6"
	White  = "#ffffff"
	Amber  = "#ffc247"
	Green  = "#4be38a"
	Red    = "#ff6b66"
)

// Paint says how a shape is coloured. An empty colour is not painted.
type Paint struct {
	Fill   string
	Stroke string
	// Width is the stroke's.
	Width float64
}

func (p Paint) attributes() string {
	fill := cmp.Or(p.Fill, "none")
	if p.Stroke == "" {
		return fmt.Sprintf(`fill="%s"`, fill)
	}
	return fmt.Sprintf(`fill="%s" stroke="%s" stroke-width="%.4g"`, fill, p.Stroke, p.Width)
}

// Anchor is the part of a text that sits at its x.
type Anchor string

// The anchors besides the default, which is the middle.
const (
	Start Anchor = "start"
	End   Anchor = "end"
)

// Font says how a text is set. The overlay embeds both typefaces, in bold: a
// character is about 0.7 of Size wide, or exactly MonoWidth in Mono.
type Font struct {
	// Size should be 20 or more, to be legible in a stream watched at 720p.
	Size   float64
	Fill   string
	Mono   bool
	Anchor Anchor
}

// Drawing is a picture being built.
type Drawing struct{ markup strings.Builder }

// New starts a picture with the module's casing, in the given colour.
func New(casing string) *Drawing {
	d := &Drawing{}
	fmt.Fprintf(&d.markup, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d" `+
		`font-family="DejaVu Sans" font-weight="bold" stroke-linecap="round" stroke-linejoin="round">`, Size)
	d.Rect(0, 0, Size, Size, 16, Paint{Fill: casing})
	return d
}

// Rect draws a rectangle with rounded corners.
func (d *Drawing) Rect(x, y, width, height, radius float64, p Paint) {
	fmt.Fprintf(&d.markup, `<rect x="%.4g" y="%.4g" width="%.4g" height="%.4g" rx="%.4g" %s/>`,
		x, y, width, height, radius, p.attributes())
}

// Circle draws a circle around x, y.
func (d *Drawing) Circle(x, y, radius float64, p Paint) {
	fmt.Fprintf(&d.markup, `<circle cx="%.4g" cy="%.4g" r="%.4g" %s/>`, x, y, radius, p.attributes())
}

// Path draws SVG path data.
func (d *Drawing) Path(data string, p Paint) {
	fmt.Fprintf(&d.markup, `<path d="%s" %s/>`, data, p.attributes())
}

// Text writes one line, whose vertical middle is at y.
func (d *Drawing) Text(x, y float64, text string, f Font) {
	anchor, family := cmp.Or(f.Anchor, "middle"), wording.Optional(f.Mono, ` font-family="DejaVu Sans Mono"`)
	fmt.Fprintf(&d.markup, `<text x="%.4g" y="%.4g" font-size="%.4g" fill="%s" text-anchor="%s" dominant-baseline="central"%s>%s</text>`,
		x, y, f.Size, f.Fill, anchor, family, html.EscapeString(text))
}

// Transform draws under an SVG transform, such as "translate(10 20) scale(2)".
func (d *Drawing) Transform(transform string, draw func()) {
	fmt.Fprintf(&d.markup, `<g transform="%s">`, transform)
	draw()
	d.markup.WriteString(`</g>`)
}

// Flash shows what is drawn in an endless loop of beats, visible only where a beat is true.
func (d *Drawing) Flash(beats []bool, beat time.Duration, draw func()) {
	opacities := wording.List(beats, ";", func(_ int, lit bool) string { return wording.Either(lit, "1", "0") })
	fmt.Fprintf(&d.markup, `<g><animate attributeName="opacity" calcMode="discrete" values="%s" dur="%dms" repeatCount="indefinite"/>`,
		opacities, (beat * time.Duration(len(beats))).Milliseconds())
	draw()
	d.markup.WriteString(`</g>`)
}

// String is the finished picture.
func (d *Drawing) String() string { return d.markup.String() + "</svg>" }
