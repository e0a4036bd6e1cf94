package memory

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/wording"
)

func (m *module) Lesson(*modules.Bomb, string) (modules.Lesson, error) {
	s, button, number := m.current(), buttonToPress(m.Stages), len(m.Stages)
	labelOf := func(button int) []string { return lesson.Values(strconv.Itoa(s.Labels[button])) }
	labels := "The labels from the left are " + wording.Integers(s.Labels, " ") + "."
	earlier := wording.List(earlierPresses(m.Stages), "", func(i int, press string) string {
		return fmt.Sprintf(" Stage %d was %s.", i+1, press)
	})
	usual := slips(m.Stages, s.spellings)
	answer := lesson.Exercise(lesson.Answer,
		`The move: "position" or "label", and its number.`,
		fmt.Sprintf("In stage %d, name that button either way. Write both numbers down, since a later stage may ask for one.", number),
		s.spellings(button))
	// Every other move is one character off, so only the usual slip says anything.
	answer.Slip = func(value string) string { return lesson.Trace(value, nil, usual...) }
	return lesson.Of(byPosition(button),
		lesson.Exercise("position",
			fmt.Sprintf(`Under "Stage %d", the line for the display: the button's position from the left.`, number),
			fmt.Sprintf("In stage %d, %s.%s %s", number, reason(m.Stages), earlier, labels),
			positionOf(button), slips(m.Stages, positionOf)...),
		lesson.Exercise("label",
			"The same button's label, which later stages may ask for.",
			fmt.Sprintf("In stage %d, read the button in position %d. %s", number, button+1, labels),
			labelOf(button), slips(m.Stages, labelOf)...),
		answer)
}

func positionOf(button int) []string { return lesson.Values(grammar.Number(button)) }

// spellings are the usual moves that press a button. A hint gives the first.
func (s stage) spellings(button int) (moves []string) {
	place, marked := grammar.Number(button), strconv.Itoa(s.Labels[button])
	names := []string{"position " + place, "pos " + place, "p " + place, "label " + marked, "lab " + marked, "l " + marked}
	for _, ordinal := range slices.Sorted(maps.Keys(grammar.Ordinals)) {
		if grammar.Ordinals[ordinal] == place {
			names = append(names, ordinal+" position")
		}
	}
	for _, name := range names {
		moves = append(moves, name, "press "+name)
	}
	return moves
}

var mixedUp = map[reference]reference{position: label, label: position, positionOfStage: labelOfStage, labelOfStage: positionOfStage}

// slips is empty where the mix-up leads to the right button.
func slips(stages []stage, values func(button int) []string) []lesson.Slip {
	r := lastRule(stages)
	button := rule{mixedUp[r.by], r.number}.button(stages)
	if button == buttonToPress(stages) {
		return nil
	}
	return lesson.Spelt("position and label mixed up", values(button)...)
}
