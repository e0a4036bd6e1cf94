package keypad

import (
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	symbols [keys]string
	lit     [keys]bool
}

func (f face) Text() string {
	return wording.List(f.symbols[:], " | ", func(key int, name string) string {
		description := wording.Optional(symbols[name].description != "", " ("+symbols[name].description+")")
		return "key " + grammar.Number(key) + ": " + withCharacter(name) + description + wording.Optional(f.lit[key], ", lit")
	})
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	for key, name := range f.symbols {
		x, y := float64(20+key%2*186), float64(18+key/2*186)
		art.Key(d, x, y, 174, 172)
		d.Text(x+22, y+24, grammar.Number(key), svg.Font{Size: 28, Fill: svg.Ink})
		d.Rect(x+55, y+11, 64, 24, 8, art.Outlined(wording.Either(f.lit[key], art.Lit, art.Unlit)))
		if f.lit[key] {
			art.Tick(d, x+87, y+23)
		}
		d.Text(x+87, y+106, symbols[name].character, svg.Font{Size: 96, Fill: svg.Ink})
	}
	return d.String()
}
