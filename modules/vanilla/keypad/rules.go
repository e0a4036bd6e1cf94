package keypad

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// symbol is how chat shows one of the manual's pictures.
type symbol struct {
	character string
	// description is for a phone that lacks the character. It is empty if the name is enough.
	description string
}

var symbols = map[string]symbol{
	"ae":           {"ӕ", ""},
	"at":           {"Ѧ", "A with a T inside"},
	"balloon":      {"Ϙ", "O on a stick"},
	"bt":           {"ѣ", "b with a crossbar"},
	"copyright":    {"©", ""},
	"cursive":      {"Ҩ", "curly loop"},
	"doublek":      {"Җ", "two Ks back to back"},
	"dragon":       {"ѯ", "3 with horns and a tail"},
	"euro":         {"Ӭ", "backward E with two dots"},
	"filledstar":   {"★", ""},
	"hollowstar":   {"☆", ""},
	"hookn":        {"ϗ", "curly H with a tail"},
	"leftc":        {"Ͽ", "backward C with a dot"},
	"meltedthree":  {"Ԇ", "unfinished 3"},
	"nwithhat":     {"Ҋ", "backward N with a hat"},
	"omega":        {"Ω", ""},
	"paragraph":    {"¶", ""},
	"pitchfork":    {"Ψ", ""},
	"pumpkin":      {"Ѽ", "round W under an eyebrow"},
	"questionmark": {"¿", "upside down"},
	"rightc":       {"Ͼ", "C with a dot"},
	"six":          {"Ϭ", "flat-topped 6"},
	"smileyface":   {"ټ", ""},
	"squidknife":   {"Ѭ", "I joined to a three-legged triangle"},
	"squigglyn":    {"Ϟ", "lightning bolt"},
	"tracks":       {"҂", "slash crossed twice"},
	"upsidedowny":  {"ƛ", "crossed lambda"},
}

// withCharacter puts the name straight after the character: the smiley is written
// right to left, and would swap places with a digit that followed it.
func withCharacter(name string) string { return symbols[name].character + " " + name }

// described is a symbol as the display has it.
func described(name string) string {
	description := symbols[name].description
	return withCharacter(name) + wording.Optional(description != "", " ("+description+")")
}

const keys = 4

var columns = [][]string{
	{"balloon", "at", "upsidedowny", "squigglyn", "squidknife", "hookn", "leftc"},
	{"euro", "balloon", "leftc", "cursive", "hollowstar", "hookn", "questionmark"},
	{"copyright", "pumpkin", "cursive", "doublek", "meltedthree", "upsidedowny", "hollowstar"},
	{"six", "paragraph", "bt", "squidknife", "doublek", "questionmark", "smileyface"},
	{"pitchfork", "smileyface", "bt", "rightc", "paragraph", "dragon", "filledstar"},
	{"six", "euro", "tracks", "ae", "pitchfork", "nwithhat", "omega"},
}

// pressingOrder finds the column that has all four symbols, and the keys in
// its order. The order is nil if there is no such column.
func pressingOrder(symbols [keys]string) (column int, order []int) {
	order = make([]int, 0, keys)
	for column, names := range columns {
		order = order[:0]
		for _, name := range names {
			if key := slices.Index(symbols[:], name); key >= 0 {
				order = append(order, key)
			}
		}
		if len(order) == keys {
			return column, order
		}
	}
	return 0, nil
}

// lookalikes are characters that other keyboards and solvers have for a symbol.
var lookalikes = map[string]string{"ae": "æ", "six": "б", "smileyface": "☺", "upsidedowny": "λ"}

// nameOf finds the symbol that is typed as its character, or as any part of what the bot prints.
// It returns any other text unchanged.
func nameOf(typed string) string {
	// A copied character may bring a direction mark or an emoji selector with it.
	visible := strings.TrimFunc(typed, func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector) })
	visible = strings.TrimSuffix(visible, ", lit")
	for name, s := range symbols {
		spellings := []string{s.character, s.description, withCharacter(name), described(name), lookalikes[name]}
		if visible != "" && given.Index(spellings, visible) >= 0 {
			return name
		}
	}
	return typed
}

type puzzle struct {
	Symbols []string `json:"symbols"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	var names [keys]string
	copy(names[:], c.List("symbols", list.Map(p.Symbols, nameOf), slices.Sorted(maps.Keys(symbols)), keys, keys))
	c.Distinct("symbols", names[:])
	_, order := pressingOrder(names)
	c.Require(order != nil, "no column has all four symbols")
	return c.Solve(func() modules.Working { return working(names) })
}

func keysInOrder(names [keys]string, order []int) string {
	return wording.List(order, ", ", func(_, key int) string { return withCharacter(names[key]) + " (key " + grammar.Number(key) + ")" })
}

func working(names [keys]string) modules.Working {
	column, order := pressingOrder(names)
	title, answer := grammar.Number(column), grammar.Numbers(order, " ")
	whole := wording.List(columns[column], ", ", func(_ int, name string) string { return withCharacter(name) })
	found := keysInOrder(names, order)
	return modules.Working{
		Answer:  answer,
		Moves:   []string{"press " + answer},
		Summary: "column " + title + " has, from the top, " + found + ": press " + answer,
		Steps:   []modules.Step{{Title: "Column " + title, Text: whole}, {Title: "Order", Text: found}},
	}
}
