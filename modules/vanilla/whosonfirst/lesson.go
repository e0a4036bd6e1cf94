package whosonfirst

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// soundAlikes are the displays that players take for each other.
var soundAlikes = [][]string{
	{"", "BLANK", "NOTHING"},
	{"RED", "READ", "REED"},
	{"LED", "LEAD", "LEED"},
	{"C", "SEE", "CEE"},
	{"THERE", "THEIR", "THEY'RE", "THEY ARE"},
	{"YOUR", "YOU'RE", "UR", "YOU ARE"},
}

func (m *module) Lesson(*modules.Bomb, string) (modules.Lesson, error) {
	s := *m.current()
	read, number := s.buttonToRead(), wording.Stage(m.Done, stageCount)
	place := func(s stage) []string {
		return lesson.Values(places[s.buttonToRead()], grammar.Number(s.buttonToRead()))
	}
	label := func(s stage) []string { return s.spellings(s.buttonToRead()) }
	return lesson.Of(s.move(),
		lesson.Exercise("position",
			"Step 1: the place of the button to read, such as top left, or its number.",
			fmt.Sprintf("In %s, the display has %s. %s", number, cmp.Or(s.Display, noText),
				modules.Rules{Paragraphs: []modules.Paragraph{whereToRead()}}.Messages()[0]),
			place(s), s.misread(place)...),
		lesson.Exercise("label",
			"Step 1: the label on that button.",
			fmt.Sprintf("In %s, read the %s button, number %d. Do not press it yet.", number, places[read], read+1),
			label(s), s.misread(label)...),
		s.answer(m.Done))
}

func (s stage) answer(done int) modules.Exercise {
	pressed := func(s stage) []string {
		button, _ := s.buttonToPress()
		return append(s.spellings(button), grammar.Number(button))
	}
	read := s.buttonToRead()
	usual := lesson.Spelt("step 2 left out", append(s.spellings(read), grammar.Number(read))...)
	e := lesson.Exercise(lesson.Answer,
		"Step 2: the label to press.",
		fmt.Sprintf("In %s, the list of %s is %s. Go along it, and stop at the first word that is one of %s.",
			wording.Stage(done, stageCount), s.Buttons[read], strings.Join(listOf(s.Buttons[read]), ", "), strings.Join(s.Buttons, ", ")),
		pressed(s), append(usual, s.misread(pressed)...)...)
	e.Values = append(e.Values, s.move())
	return e
}

// spellings are a button's label with and without its punctuation.
func (s stage) spellings(button int) []string {
	return list.Unique(lesson.Values(s.Buttons[button], strings.NewReplacer("'", "", "?", "").Replace(s.Buttons[button])))
}

// misread has the values that each sound-alike of the display would give.
func (s stage) misread(values func(stage) []string) (usual []lesson.Slip) {
	for _, alike := range soundAlikes {
		if !slices.Contains(alike, s.Display) {
			continue
		}
		for _, other := range alike {
			usual = append(usual, lesson.Spelt("the display read as "+cmp.Or(other, "empty"), values(stage{other, s.Buttons})...)...)
		}
	}
	return usual
}
