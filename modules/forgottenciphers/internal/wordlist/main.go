// Wordlist rebuilds words.txt in the current folder from a folder of SCOWL's
// lists, which Debian's scowl package puts in /usr/share/dict/scowl.
package main

import (
	_ "embed"
	"log"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"defusebot/modules"
)

//go:embed unwanted.txt
var unwantedText string

var unwanted = strings.Fields(regexp.MustCompile(`#.*`).ReplaceAllString(unwantedText, ""))

// wanted picks from each list: common words of any length for the keys, and
// rarer ones too for the answers.
var wanted = map[string]*regexp.Regexp{
	"english-words.10": regexp.MustCompile(`(?m)^[a-z]{3,8}$`),
	"english-words.20": regexp.MustCompile(`(?m)^[a-z]{3,8}$`),
	"english-words.35": regexp.MustCompile(`(?m)^[a-z]{6}$`),
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: wordlist SCOWL_FOLDER")
	}
	var words []string
	for name, pattern := range wanted {
		list, err := os.ReadFile(filepath.Join(os.Args[1], name))
		if err != nil {
			log.Fatal(err)
		}
		words = append(words, pattern.FindAllString(string(list), -1)...)
	}
	slices.Sort(words)
	words = slices.DeleteFunc(slices.Compact(words), unfit)
	if err := os.WriteFile("words.txt", []byte(strings.ToUpper(strings.Join(words, "\n"))+"\n"), 0o644); err != nil {
		log.Fatal(err)
	}
}

// unfit also checks each prefix of a word, since an answer is shown letter by letter, and
// whether a note may contain the word.
func unfit(word string) bool {
	for end := range len(word) {
		if modules.OffensiveSpelling(word[:end+1]) {
			return true
		}
	}
	spaced := strings.Join(strings.Split(word, ""), " ")
	return modules.OffensiveNote(word) || modules.OffensiveNote(spaced) || slices.ContainsFunc(unwanted, func(pattern string) bool {
		matched, err := path.Match(pattern, word)
		if err != nil {
			log.Fatalf("unwanted.txt: %s: %v", pattern, err)
		}
		return matched
	})
}
