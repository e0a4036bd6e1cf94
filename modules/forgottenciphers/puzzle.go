package forgottenciphers

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules/internal/given"
	"defusebot/modules/internal/list"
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
	counters        = []string{plainCounter, appendedCounter, prependedCounter}
	britishGray     = regexp.MustCompile(`(?i)grey`)
	idScreenPattern = regexp.MustCompile(`^(MODULEID:)?([1-9]\d{0,5});(?:(\d+)|(\d+STRIKE\(S\))|(STRIKE\(S\):\d+))$`)
)

// page is what the module shows on one page. Lines are separated by lineBreak, and LED colours
// by spaces.
type page struct {
	Top   string `json:"top"`
	Right string `json:"right"`
	LEDs  string `json:"leds,omitempty"`
}

// idScreen is page 1's right screen.
type idScreen struct {
	id int
	// labelled says that idLabel precedes the ID.
	labelled bool
	counter  string
}

// puzzle is the four pages, parsed.
type puzzle struct {
	idScreen
	message string
	code    string
	// keywords are page 3's letters, without spaces.
	keywords string
	leds     triangle
	// transformations are indexed by line, not by channel.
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
	var c given.Checker
	for i, read := range []func(*given.Checker, page){p.readMessage, p.readCode, p.readKeywords, p.readOperations} {
		c.Prefix = fmt.Sprintf("page %d ", i+1)
		read(&c, pages[i])
	}
	return p, c.Err
}

func (p *puzzle) readMessage(c *given.Checker, from page) {
	var err error
	p.message = lettersOf(from.Top)
	c.Require(len(p.message) == wordLength, "needs six letters on its top screen")
	p.idScreen, err = readIDScreen(from.Right)
	c.Check(err)
}

func readIDScreen(screen string) (idScreen, error) {
	parts := idScreenPattern.FindStringSubmatch(compact(screen))
	if parts == nil {
		return idScreen{}, errors.New(`needs two lines on its right screen, such as "MODULE ID: 1" and "0 STRIKE(S)"`)
	}
	id, err := strconv.Atoi(parts[2])
	form := slices.IndexFunc(parts[3:], func(part string) bool { return part != "" })
	return idScreen{id, parts[1] != "", counters[form]}, err
}

func (p *puzzle) readCode(c *given.Checker, from page) {
	p.code = lettersOf(from.Top + from.Right)
	c.Require(p.code != "" && len(p.code) <= longestCode, "needs letters alone, and at most %d", longestCode)
}

func (p *puzzle) readKeywords(c *given.Checker, from page) {
	p.keywords = lettersOf(from.Top + from.Right)
	c.Require(len(firstOccurrences(p.keywords)) == len(alphabet), "needs words of letters alone that together hold all 26")
	leds := lookUp(c, britishGray.ReplaceAllString(from.LEDs, "Gray"), colourNames)
	c.Require(len(leds) == len(p.leds), "needs six LEDs")
	copy(p.leds[:], list.Map(leds, nthColour))
}

func (p *puzzle) readOperations(c *given.Checker, from page) {
	lines := strings.Split(from.Top, lineBreak)
	if !c.Require(len(lines) == len(p.transformations), "needs three lines of transformations on its top screen") {
		return
	}
	for i, line := range lines {
		if compact(line) != noTransformation {
			p.transformations[i] = strings.Fields(strings.ToUpper(line))
			unknown := slices.ContainsFunc(p.transformations[i], func(name string) bool { return !slices.Contains(transformations, name) })
			c.Require(len(p.transformations[i]) > 0 && !unknown, "has the line %q, which is not NONE or some of TL, TR, BL and BR", line)
		}
	}
	c.Require(from.Right != "", "needs an operator's description on its right screen")
	for line := range strings.SplitSeq(from.Right, lineBreak) {
		i := slices.IndexFunc(operators, func(o operator) bool { return given.Index(o.descriptions, line) >= 0 })
		if c.Require(i >= 0, "has %q on its right screen, which describes no operator", line) {
			p.operators = append(p.operators, operators[i])
		}
	}
	p.readChannels(c, from.LEDs)
}

func (p *puzzle) readChannels(c *given.Checker, names string) {
	var order []int
	for _, n := range lookUp(c, names, channelLEDs) {
		order = append(order, n/3)
		p.skipped[n/3] = n % 3
	}
	c.Require(slices.Equal(slices.Sorted(slices.Values(order)), []int{0, 1, 2}), "needs three LEDs: a shade each of red, green and blue")
	copy(p.order[:], order)
}

// lookUp returns the index of each word of a text among the known names.
func lookUp(c *given.Checker, typed string, known []string) []int {
	allowed := strings.Join(known, ", ")
	return list.Map(strings.Fields(typed), func(name string) int {
		i := given.Index(known, name)
		c.Require(i >= 0, "has %q, which is none of %s", name, allowed)
		return max(i, 0)
	})
}

// compact is a text in capitals and without spaces.
func compact(text string) string { return strings.ToUpper(strings.Join(strings.Fields(text), "")) }

// lettersOf is a screen's letters, or empty if it contains anything else.
func lettersOf(screen string) string {
	letters := strings.ReplaceAll(compact(screen), ";", "")
	if strings.Trim(letters, alphabet) != "" {
		return ""
	}
	return letters
}
