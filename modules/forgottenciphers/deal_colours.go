package forgottenciphers

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/wording"
)

// dealtColours is what step 3 puts on pages 1, 3 and 4.
type dealtColours struct {
	message    string
	leds       string
	operations page
}

// dealColours runs the RGBA decomposition backwards from the letters that it must give.
func dealColours(r *rand.Rand, decrypted, keystring string, ports int) dealtColours {
	for {
		k := cube{keystring, [3]int(r.Perm(len(channelNames))), nthColour(r.IntN(len(colourNames)))}
		chosen, descriptions := dealOperators(r)
		t, leds := dealOperands(r, k.colours(decrypted), chosen)
		t, lines := dealTransformations(r, t, ports)
		if message, ok := k.letters(t); ok && !modules.Offensive(message) {
			return dealtColours{message, leds, page{lines, descriptions, k.leds()}}
		}
	}
}

func dealOperators(r *rand.Rand) (chosen []operator, screen string) {
	var lines []string
	for _, i := range r.Perm(len(operators))[:1+r.IntN(screenLines)] {
		chosen = append(chosen, operators[i])
		lines = append(lines, draw.One(r, operators[i].descriptions))
	}
	return chosen, strings.Join(lines, lineBreak)
}

// dealOperands draws, for each colour, a triplet and an LED that combine into it.
func dealOperands(r *rand.Rand, combined triangle, chosen []operator) (operands triangle, leds string) {
	names := make([]string, len(combined))
	for i, c := range combined {
		var led colour
		for channel, level := range c {
			for found := false; !found; {
				operands[i][channel], led[channel] = r.IntN(len(levelSigns)), r.IntN(len(levelSigns))
				found = chosen[i%len(chosen)].apply(operands[i][channel], led[channel]) == level
			}
		}
		names[i] = led.name()
	}
	return operands, strings.Join(names, " ")
}

// dealTransformations draws page 4's top screen, and undoes it on a triangle.
func dealTransformations(r *rand.Rand, t triangle, ports int) (triangle, string) {
	lines := make([]string, len(channelNames))
	for line := range lines {
		var names []string
		for _, i := range r.Perm(len(transformations))[:r.IntN(len(transformations)+1)] {
			t = t.transform(channelOfLine(line, ports), transformations[i])
			names = append(names, transformations[i])
		}
		slices.Reverse(names)
		lines[line] = cmp.Or(strings.Join(names, " "), noTransformation)
	}
	return t, strings.Join(lines, lineBreak)
}

// leds names page 4's colours, which give the cube's order and skipped colour.
func (k cube) leds() string {
	return wording.List(k.order[:], " ", func(_, channel int) string { return channelLEDs[3*channel+k.skipped[channel]] })
}
