package keypad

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
