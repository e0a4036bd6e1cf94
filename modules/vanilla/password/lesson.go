package password

import (
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
)

func (m *module) Lesson(*modules.Bomb, string) (modules.Lesson, error) {
	shortlist, word := strings.Join(candidates(m.Columns[:2]), " "), candidates(m.Columns)[0]
	return lesson.Of("submit "+word,
		lesson.Exercise("shortlist",
			"The list of words: all that fit the first two columns, in alphabetical order.",
			fmt.Sprintf("Keep each word that starts with one of %s and goes on with one of %s. The words are: %s.",
				spaced(m.Columns[0]), spaced(m.Columns[1]), strings.Join(words, " ")),
			lesson.Values(shortlist),
			lesson.Usual("the second column left out", strings.Join(candidates(m.Columns[:1]), " "))),
		lesson.Last("submit",
			"The list of words: the one that fits all five columns.",
			fmt.Sprintf("Of your shortlist, keep the word whose third letter is one of %s, whose fourth is one of %s, and whose last is one of %s.",
				spaced(m.Columns[2]), spaced(m.Columns[3]), spaced(m.Columns[4])),
			lesson.Values(word)))
}
