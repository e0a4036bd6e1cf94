package forgottenciphers

import (
	"slices"
	"strings"

	"defusebot/modules"
)

// pageSeparator separates the pages of one answer. Replies that share a message use it too.
const pageSeparator = " || "

var (
	allPages = []int{1, 2, 3, 4}

	errPage   = modules.Typo{Problem: "its pages are 1 to 4", Try: "view all"}
	errHidden = modules.Refusal("the pages are hidden during submission; press outer to leave it")
)

func (m *module) Look(b *modules.Bomb, command string) (modules.Answer, error) {
	numbers, err := pagesAsked(command)
	switch {
	case err != nil || len(numbers) == 0:
		return modules.Answer{}, err
	case m.Panel.Submitting && !b.Solved:
		return modules.Answer{}, errHidden
	}
	return m.showPages(b, numbers), nil
}

func (m *module) showPages(b *modules.Bomb, numbers []int) modules.Answer {
	var texts, titles []string
	for _, number := range numbers {
		f := m.pageFace(b, number)
		texts, titles = append(texts, f.Text()), append(titles, f.title())
	}
	return modules.Answer{Text: strings.Join(texts, pageSeparator), Page: strings.Join(titles, " ")}
}

// pagesAsked is empty for a look at the current display.
func pagesAsked(command string) ([]int, error) {
	var numbers []int
	words := splitMove(command)
	for i, word := range words {
		switch n, ok := number(strings.TrimPrefix(word, "page"), pageCount); {
		case ok && n > 0:
			numbers = append(numbers, n)
		case word == "all" || word == "pages" && i == len(words)-1:
			numbers = append(numbers, allPages...)
		case i > 0 && word != "page" && word != "pages":
			return nil, errPage
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers), nil
}
