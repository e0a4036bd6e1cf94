package murder

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

const accuse = "accuse"

var (
	allNames = slices.Concat(suspects, weapons, rooms)
	fillers  = []string{"i", "it", "was", "with", "in", "the", "a", "and"}
	// respellings are what people and their phones often type for a word of a name.
	respellings = map[string]string{"scarlet": "scarlett", "prof": "professor", "rev": "reverend", "col": "colonel", "billiards": "billiard"}
)

// spellings are a name in full, and each word that no other name has.
func spellings(name string) []string {
	full := strings.ToLower(name)
	own := list.Filter(strings.Fields(full), func(word string) bool { return word != "mrs" && word != "room" })
	return list.Unique(append([]string{full}, own...))
}

// bySpelling has no spaces in its keys, so that "leadpipe" and "ball room" are found.
var bySpelling = func() map[string]string {
	names := map[string]string{}
	for _, name := range allNames {
		for _, spelling := range spellings(name) {
			names[strings.ReplaceAll(spelling, " ", "")] = name
		}
	}
	return names
}()

func dialOf(name string) int {
	return slices.IndexFunc([][]string{suspects, weapons, rooms}, func(names []string) bool { return slices.Contains(names, name) })
}

// read returns the names in a move, and whether it says "accuse".
func read(move string) (named accusation, accuses bool, err error) {
	words := strings.FieldsFunc(move, func(r rune) bool { return strings.ContainsRune(" ,;.:", r) })
	for i, word := range words {
		if known, found := respellings[word]; found {
			words[i] = known
		}
	}
	for len(words) > 0 {
		name, length := bySpelling[words[0]], 1
		if len(words) > 1 && bySpelling[words[0]+words[1]] != "" {
			name, length = bySpelling[words[0]+words[1]], 2
		}
		switch dial := dialOf(name); {
		case words[0] == accuse:
			accuses = true
		case slices.Contains(fillers, words[0]):
		case dial < 0:
			return named, false, modules.Typo{Problem: "one of those words is no suspect, weapon or room"}
		case named[dial] != "":
			return named, false, modules.Typo{Problem: "it takes one " + dialNames[dial]}
		default:
			named[dial] = name
		}
		words = words[length:]
	}
	return named, accuses, nil
}
