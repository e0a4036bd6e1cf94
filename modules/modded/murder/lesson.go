package murder

import (
	"fmt"
	"slices"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/rulelist"
	"defusebot/modules/internal/wording"
)

func (m *module) Lesson(b *modules.Bomb, _ string) (modules.Lesson, error) {
	e := b.Edgework
	return lesson.Of(m.solve(e).move(), rowExercise(m.scene, suspect, e), rowExercise(m.scene, weapon, e), answer(m.scene, e))
}

func rowExercise(s scene, dial int, e modules.Edgework) modules.Exercise {
	name, tried := dialNames[dial]+"s", s.row(dial, e)
	quoted := wording.List(s.openRules(dial), "; ", func(_ int, r rule) string { return fmt.Sprint(r.condition, ": row ", r.row) })
	return lesson.Exercise(name,
		"The rules for the "+name+": the number of the table's row that says where they were.",
		fmt.Sprintf("The body is in the %s. %s Take the first that is true: %s.", s.Body, facts(e), quoted),
		lesson.Values(strconv.Itoa(tried.Answer())),
		append(rowSlips(s, dial, e), lesson.Usual("the rule's number, not its row", tried.Number()))...)
}

func rowSlips(s scene, dial int, e modules.Edgework) (slips []lesson.Slip) {
	tried := s.row(dial, e)
	if later := s.rowRules(dial, e)[len(tried):]; len(later) > 0 {
		clause := fmt.Sprintf("the %ss' %s passed over", dialNames[dial], tried.Reason())
		slips = append(slips, lesson.Usual(clause, strconv.Itoa(rulelist.Follow(later...).Answer())))
	}
	return append(slips, lesson.Usual("the suspects' and the weapons' rules mixed up", strconv.Itoa(s.row(1-dial, e).Answer())))
}

// answer also names the slip of a strike.
func answer(s scene, e modules.Edgework) modules.Exercise {
	rows, right := s.rows(e), s.solve(e)
	last := lesson.Exercise(lesson.Answer,
		"The table: the suspect, the weapon and the room that they shared, in that order.",
		fmt.Sprintf("Row %d has %s. Row %d has %s. One room is in both lists.",
			rows[suspect], whereabouts(s.Suspects, rows[suspect]), rows[weapon], whereabouts(s.Weapons, rows[weapon])),
		append([]string{right.String()}, right.spellings()...))
	last.Slip = func(entered string) string {
		if slices.Contains(right.spellings(), entered) {
			return ""
		}
		gives := func(a accusation) bool { return slices.Contains(a.spellings(), entered) }
		if gives(accusation{right[suspect], right[weapon], s.Body}) {
			return "the body's room accused, not the shared one"
		}
		if slices.ContainsFunc(s.cases([2]int{rows[weapon], rows[suspect]}), gives) {
			return "the two rows swapped"
		}
		for dial := range rows {
			for _, slip := range rowSlips(s, dial, e) {
				wrong := rows
				wrong[dial] = grammar.Value(slip.Value)
				if slices.ContainsFunc(s.cases(wrong), gives) {
					return slip.Clause
				}
			}
		}
		return ""
	}
	return last
}

// spellings are the ways to type an accusation in the dials' order, as the game compares them.
func (a accusation) spellings() (all []string) {
	for _, who := range spellings(a[suspect]) {
		for _, what := range spellings(a[weapon]) {
			for _, where := range spellings(a[room]) {
				all = append(all, who+what+where, accuse+who+what+where, accusation{who, what, where}.move())
			}
		}
	}
	return list.Map(all, lesson.Plain)
}
