package wiresequence

import (
	"regexp"
	"slices"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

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
	var buttons []string
	panel := m.Panel
	for _, button := range typed {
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
		case slices.Contains(m.Cut, post) || slices.Contains(buttons, button):
			continue
		}
		buttons = append(buttons, button)
	}
	if buttons == nil {
		return nil, modules.Refusal("that is already cut")
	}
	return grammar.Presses(buttons...), nil
}
