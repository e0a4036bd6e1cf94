package forgottenciphers

import (
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

// player reads the four pages, enters submission, unlocks it and submits.
func player(sight modules.Sight) modules.Advice {
	var pages [pageCount]page
	var latest face
	for _, display := range sight.Displays {
		for text := range strings.SplitSeq(display, pageSeparator) {
			if latest = readFace(text); latest.mode == solved {
				return modules.Advice{}
			} else if latest.number > 0 {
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
		return modules.Advice{Right: "submit " + strings.ToLower(s.hill.word), Wrong: strings.ToLower(submitExample)}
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
