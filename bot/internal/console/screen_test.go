package console

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// screen is as much of a terminal in raw mode as the editor uses.
type screen struct {
	mu    sync.Mutex
	width int
	rows  [][]rune
	// x equals width after a row's last cell is filled, until the next character wraps.
	x, y int
}

var escapeOrCharacter = regexp.MustCompile(`(?s)\x1b\[(\d*)([A-Z])|.`)

func (s *screen) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, match := range escapeOrCharacter.FindAllStringSubmatch(string(text), -1) {
		count, _ := strconv.Atoi(match[1])
		switch {
		case match[2] != "":
			s.obey(match[2], cmp.Or(count, 1))
		case match[0] == "\r":
			s.x = 0
		case match[0] == "\n":
			s.y++
		default:
			if s.x == s.width {
				s.x, s.y = 0, s.y+1
			}
			s.row()[s.x] = []rune(match[0])[0]
			s.x++
		}
	}
	return len(text), nil
}

func (s *screen) obey(command string, count int) {
	switch command {
	case "A":
		s.y = max(s.y-count, 0)
	case "B":
		s.y += count
	case "C":
		s.x = min(s.x+count, s.width-1)
	case "D":
		s.x = max(s.x-count, 0)
	case "J":
		s.obey("K", 1)
		s.rows = s.rows[:s.y+1]
	case "K":
		copy(s.row()[s.x:], blanks(len(s.row())))
	default:
		panic("the screen lacks the escape " + command)
	}
}

func blanks(n int) []rune { return slices.Repeat([]rune{' '}, n) }

func (s *screen) row() []rune {
	const widest = 100
	for len(s.rows) <= s.y {
		s.rows = append(s.rows, blanks(widest))
	}
	return s.rows[s.y]
}

func (s *screen) size() (width, height int, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.width, 24, nil
}

func (s *screen) resize(width int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.width = width
}

// String marks the cursor with "^".
func (s *screen) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.row()
	var text strings.Builder
	for y, row := range s.rows {
		if y == s.y {
			row = slices.Insert(slices.Clone(row), s.x, '^')
		}
		text.WriteString(strings.TrimRight(string(row), " ") + "\n")
	}
	return strings.TrimRight(text.String(), "\n")
}
