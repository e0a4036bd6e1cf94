package forgottenciphers

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// The fields of the display, named by their first words.
const (
	fieldSeparator  = " | "
	pageField       = "page "
	submissionField = "submission"
	solvedField     = "solved"
	lockedField     = "WAITING"
	topField        = "top: "
	rightField      = "right: "
	ledsField       = "LEDs: "
	swappedField    = "screens swapped"

	emptyScreen = "-"
)

// mode is what the screens are used for.
type mode int

const (
	reading mode = iota
	locked
	entering
	solved
)

type face struct {
	mode mode
	// number is the page's, from 1, while reading.
	number int
	// page has the screens unswapped, as the manual describes them.
	page
	swapped bool
}

func (m *module) View(b *modules.Bomb) modules.View {
	f := m.face(b)
	return modules.View{Face: f, Page: f.title()}
}

func (m *module) face(b *modules.Bomb) face {
	switch p := m.Panel; {
	case b.Solved:
		return face{mode: solved, page: page{Top: m.Word}}
	case !p.Submitting:
		return m.pageFace(b, p.Page+1)
	case !p.Unlocked:
		return face{mode: locked}
	default:
		return face{mode: entering, page: page{Top: p.Entry, Right: p.Inputs}}
	}
}

func (m *module) pageFace(b *modules.Bomb, number int) face {
	f := face{number: number, page: m.Pages[number-1], swapped: m.Panel.Swapped}
	if number == 1 && b.Strikes > 0 {
		id, counter, _ := strings.Cut(f.Right, lineBreak)
		f.Right = id + lineBreak + strings.Replace(counter, "0", strconv.Itoa(b.Strikes), 1)
	}
	return f
}

func (f face) title() string {
	switch f.mode {
	case reading:
		return pageField + strconv.Itoa(f.number)
	case solved:
		return solvedField
	}
	return submissionField
}

func (f face) Text() string {
	switch f.mode {
	case locked:
		return submissionField + fieldSeparator + lockedField
	case solved:
		return topField + f.Top
	}
	top, right := cmp.Or(f.Top, emptyScreen), cmp.Or(f.Right, emptyScreen)
	if f.swapped {
		top, right = right, top
	}
	text := f.title() + fieldSeparator + topField + top + fieldSeparator + rightField + right +
		wording.Optional(f.LEDs != "", fieldSeparator+ledsField+f.LEDs) + wording.Optional(f.swapped, fieldSeparator+swappedField)
	if f.mode == entering {
		text += fieldSeparator + strings.Join(f.choices(), " ")
	}
	return text
}

// choices say which letters each of the three inputs leads to.
func (f face) choices() []string {
	if len(f.Top) == wordLength {
		return []string{"inner submits"}
	}
	return list.Map(wording.Chunks(levelSigns, 1), func(sign string) string { return sign + ":" + reachable(f.Right+sign) })
}

// maxPagesLength leaves room for the module's name in one message.
const maxPagesLength = 452

var (
	allPages = []int{1, 2, 3, 4}

	errPage   = modules.Typo{Problem: "its pages are 1 to 4", Try: "!1 view all"}
	errHidden = modules.Refusal("the pages are hidden during submission; press outer to leave it")
)

func (*module) Looks() []string { return []string{"inspect", "page", "pages"} }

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

// showPages puts the pages that do not fit one message in a second reply.
func (m *module) showPages(b *modules.Bomb, numbers []int) modules.Answer {
	var texts, titles []string
	for _, number := range numbers {
		f := m.pageFace(b, number)
		texts, titles = append(texts, f.Text()), append(titles, f.title())
	}
	fit := len(texts)
	for fit > 1 && len(strings.Join(texts[:fit], fieldSeparator)) > maxPagesLength {
		fit--
	}
	return modules.Answer{
		Text: strings.Join(texts[:fit], fieldSeparator),
		More: strings.Join(texts[fit:], fieldSeparator),
		Page: strings.Join(titles, " "),
	}
}

// splitPages is the displays in one reply.
func splitPages(reply string) []string {
	return strings.Split(strings.ReplaceAll(reply, fieldSeparator+pageField, "\n"+pageField), "\n")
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

// noAnswer is a word that the word list lacks.
const noAnswer = "BROKEN"

// player reads the four pages, enters submission, unlocks it and submits.
func player(sight modules.Sight) modules.Advice {
	var pages [pageCount]page
	var latest face
	for _, display := range sight.Displays {
		for _, text := range splitPages(display) {
			latest = readFace(text)
			if latest.mode == solved {
				return modules.Advice{}
			}
			if latest.number > 0 {
				pages[latest.number-1] = latest.page
			}
		}
	}
	if strings.Contains(sight.Latest(), waitsFor) {
		return modules.Advice{}
	}
	if unseen := slices.Index(pages[:], page{}); unseen >= 0 {
		if latest.mode != reading {
			return modules.Advice{Right: outer}
		}
		return modules.Advice{Right: "view " + strconv.Itoa(unseen+1)}
	}
	s, err := solve(pages, sight.Edgework, fairModules(sight.Names))
	if err != nil {
		return modules.Advice{}
	}
	switch digit := unlockDigit(s.unlock); latest.mode {
	case locked:
		return modules.Advice{Right: unlockMove(digit), Wrong: unlockMove((digit + 1) % 10)}
	case entering:
		return modules.Advice{Right: "submit " + strings.ToLower(s.hill.word), Wrong: "submit " + strings.ToLower(noAnswer)}
	}
	return modules.Advice{Right: outer}
}

// readFace parses face.Text.
func readFace(display string) face {
	lines := func(name string) string { return joinLines([]string{grammar.Field(display, name)}) }
	f := face{page: page{lines(topField), lines(rightField), grammar.Field(display, ledsField)}}
	f.number, _ = number(grammar.Field(display, pageField), pageCount)
	for field := range strings.SplitSeq(display, fieldSeparator) {
		switch field {
		case submissionField:
			f.mode = entering
		case lockedField:
			f.mode = locked
		case solvedField:
			f.mode = solved
		case swappedField:
			f.Top, f.Right = f.Right, f.Top
		}
	}
	return f
}
