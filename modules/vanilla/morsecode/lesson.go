package morsecode

import (
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
)

func (m *module) Lesson(*modules.Bomb, string) (modules.Lesson, error) {
	right, signal := stations[stationOf(m.Word)], encode(m.Word)
	quoted := func(p modules.Paragraph) string {
		return modules.Rules{Paragraphs: []modules.Paragraph{p}}.Messages()[0]
	}
	return lesson.Of("tx "+right.frequency,
		lesson.Exercise("word",
			"The Morse alphabet: the word that the lamp spells.",
			"The lamp flashes "+bracketed(signal...)+". "+quoted(letterTable(signal)),
			lesson.Values(m.Word)),
		lesson.Last("tx",
			"The table of words: the frequency.",
			"The word is "+m.Word+". "+quoted(wordTable(stations)),
			right.spellings(), slips(m.Word)...))
}

func (s station) spellings() []string {
	return lesson.Values(s.frequency, strings.TrimPrefix(s.frequency, "3."))
}

// slips has the words that end as this one does, such as brick and trick, and its neighbours.
func slips(word string) (usual []lesson.Slip) {
	const ending = 3
	for i, other := range stations {
		switch distance := i - stationOf(word); {
		case distance == 0:
		case strings.HasSuffix(word, other.word[len(other.word)-ending:]):
			usual = append(usual, lesson.Spelt("the word read as "+other.word, other.spellings()...)...)
		case distance == 1 || distance == -1:
			usual = append(usual, lesson.Spelt("the row next to the word's", other.spellings()...)...)
		}
	}
	return usual
}
