package forgottenciphers

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	wordLength = 6
	pageCount  = 4

	screenLines = 3
	lineLength  = 17
	longestCode = 2 * screenLines * lineLength
	lineBreak   = " ; "

	idLabel = "MODULE ID: "
	// The strike counter's three forms, as they read without strikes.
	plainCounter     = "0"
	appendedCounter  = "0 STRIKE(S)"
	prependedCounter = "STRIKE(S): 0"
)

var (
	counters     = []string{plainCounter, appendedCounter, prependedCounter}
	britishGray  = regexp.MustCompile(`(?i)grey`)
	cornerLayout = regexp.MustCompile(`^(MODULEID:)?([1-9]\d{0,5});(?:(\d+)|(\d+STRIKE\(S\))|(STRIKE\(S\):\d+))$`)
)

// page is what the module shows on one page: lines are parted by lineBreak, and
// the LEDs' colours by spaces.
type page struct {
	Top   string `json:"top"`
	Right string `json:"right"`
	LEDs  string `json:"leds,omitempty"`
}

// corner is page 1's right screen.
type corner struct {
	id int
	// labelled says that idLabel precedes the ID.
	labelled bool
	counter  string
}

// puzzle is the four pages, understood.
type puzzle struct {
	corner
	message string
	code    string
	// keywords are page 3's letters, without spaces.
	keywords string
	leds     triangle
	// transformations go by line, not by channel.
	transformations [3][]string
	operators       []operator
	order           [3]int
	skipped         colour
}

// operator is the one for the ith pair of triplets.
func (p puzzle) operator(i int) operator { return p.operators[i%len(p.operators)] }

// readPuzzle checks pages that anyone may have typed.
func readPuzzle(pages [pageCount]page) (puzzle, error) {
	var p puzzle
	for i, read := range []func(page) error{p.readMessage, p.readCode, p.readKeywords, p.readOperations} {
		if err := read(pages[i]); err != nil {
			return p, fmt.Errorf("page %d %w", i+1, err)
		}
	}
	return p, nil
}

func (p *puzzle) readMessage(from page) (err error) {
	if p.message = lettersOf(from.Top); len(p.message) != wordLength {
		return errors.New("needs six letters on its top screen")
	}
	p.corner, err = readCorner(from.Right)
	return err
}

func readCorner(screen string) (corner, error) {
	parts := cornerLayout.FindStringSubmatch(compact(screen))
	if parts == nil {
		return corner{}, errors.New(`needs two lines on its right screen, such as "MODULE ID: 1" and "0 STRIKE(S)"`)
	}
	id, err := strconv.Atoi(parts[2])
	form := slices.IndexFunc(parts[3:], func(part string) bool { return part != "" })
	return corner{id, parts[1] != "", counters[form]}, err
}

func (p *puzzle) readCode(from page) error {
	if p.code = lettersOf(from.Top + from.Right); p.code == "" || len(p.code) > longestCode {
		return fmt.Errorf("needs letters alone, and at most %d", longestCode)
	}
	return nil
}

func (p *puzzle) readKeywords(from page) error {
	if p.keywords = lettersOf(from.Top + from.Right); len(firstOccurrences(p.keywords)) != len(alphabet) {
		return errors.New("needs words of letters alone that together hold all 26")
	}
	leds, err := lookUp(strings.Fields(britishGray.ReplaceAllString(from.LEDs, "Gray")), colourNames)
	if err != nil {
		return err
	}
	if len(leds) != len(p.leds) {
		return errors.New("needs six LEDs")
	}
	for i, n := range leds {
		p.leds[i] = nthColour(n)
	}
	return nil
}

func (p *puzzle) readOperations(from page) error {
	lines := strings.Split(from.Top, lineBreak)
	if len(lines) != len(p.transformations) {
		return errors.New("needs three lines of transformations on its top screen")
	}
	for i, line := range lines {
		if compact(line) == noTransformation {
			continue
		}
		p.transformations[i] = strings.Fields(strings.ToUpper(line))
		if found, err := lookUp(p.transformations[i], transformations); err != nil || len(found) == 0 {
			return fmt.Errorf("has the line %q, which is not NONE or some of TL, TR, BL and BR", line)
		}
	}
	if from.Right == "" {
		return errors.New("needs an operator's description on its right screen")
	}
	for line := range strings.SplitSeq(from.Right, lineBreak) {
		i := slices.IndexFunc(operators, func(o operator) bool { return indexFold(o.descriptions, line) >= 0 })
		if i < 0 {
			return fmt.Errorf("has %q on its right screen, which describes no operator", line)
		}
		p.operators = append(p.operators, operators[i])
	}
	return p.readChannels(strings.Fields(from.LEDs))
}

func (p *puzzle) readChannels(names []string) error {
	leds, err := lookUp(names, channelLEDs)
	if err != nil {
		return err
	}
	var order []int
	for _, n := range leds {
		order = append(order, n/3)
		p.skipped[n/3] = n % 3
	}
	if !slices.Equal(slices.Sorted(slices.Values(order)), []int{0, 1, 2}) {
		return errors.New("needs three LEDs: a shade each of red, green and blue")
	}
	p.order = [3]int(order)
	return nil
}

// lookUp finds each typed name among the known ones.
func lookUp(typed, known []string) ([]int, error) {
	found := make([]int, len(typed))
	for i, name := range typed {
		if found[i] = indexFold(known, name); found[i] < 0 {
			return nil, fmt.Errorf("has %q, which is none of %s", name, strings.Join(known, ", "))
		}
	}
	return found, nil
}

func indexFold(known []string, typed string) int {
	typed = strings.Join(strings.Fields(typed), " ")
	return slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, typed) })
}

// compact is a text in capitals and without spaces.
func compact(text string) string { return strings.ToUpper(strings.Join(strings.Fields(text), "")) }

// lettersOf is a screen's letters, or empty if it holds anything else.
func lettersOf(screen string) string {
	letters := strings.ReplaceAll(compact(screen), ";", "")
	if strings.Trim(letters, alphabet) != "" {
		return ""
	}
	return letters
}
