package forgottenciphers

import (
	"cmp"
	"strconv"
	"strings"

	"defusebot/modules"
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
