package twobits

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/wording"
)

// Quiz asks for the first code, and once the bot has made the queries, for the last pair.
func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	moves := working(m.Results, b.Edgework).Moves
	if len(m.Queried) == 0 {
		return modules.Quiz{Questions: []modules.Question{codeQuestion(b.Edgework)}, Moves: moves[:queries]}
	}
	return modules.Quiz{Questions: []modules.Question{pairQuestion(chain(firstCode(b.Edgework), m.Results))}, Moves: moves[queries:]}
}

var (
	codeAnswer = regexp.MustCompile(`^(?:code:?)?(\d\d?)\.*$`)
	pairAnswer = regexp.MustCompile(`^(?:press:?)?(?:submit:?(..)|(..)(?:submit)?)\.*$`)
)

func codeQuestion(e modules.Edgework) modules.Question {
	right := fmt.Sprintf("%02d", firstCode(e))
	return modules.Question{
		Rules: modules.Rules{Paragraphs: []modules.Paragraph{{Text: codeRule}, facts(e)}},
		Form:  "the first code as a NUMBER",
		Verbs: []string{"code"},
		Read: func(typed string) (string, bool) {
			parts := codeAnswer.FindStringSubmatch(lesson.Plain(typed))
			if parts == nil {
				return "", false
			}
			return fmt.Sprintf("%02d", grammar.Value(parts[1])), true
		},
		Right:  func(answer string) bool { return answer == right },
		Answer: right,
		Reason: codeWorking(e),
	}
}

func pairQuestion(codes []int) modules.Question {
	last := codes[queries]
	right := "submit " + capitals(last)
	made := wording.List(codes[:queries], ", ", func(i, code int) string { return fmt.Sprintf("%s gave %02d", capitals(code), codes[i+1]) })
	return modules.Question{
		Rules: modules.Rules{Figure: tableFigure, Paragraphs: []modules.Paragraph{
			{Text: "The bot queried three pairs of letters, and each gave a code: " + made + ". Find the pair of the last code."}, table(),
		}},
		Form:  "submit PAIR",
		Verbs: []string{"submit", "press"},
		Read: func(typed string) (string, bool) {
			parts := pairAnswer.FindStringSubmatch(lesson.Plain(typed))
			// GG is a pair, but by itself it is chat's "good game".
			if parts == nil || typed == "gg" {
				return "", false
			}
			pair := parts[1] + parts[2]
			return "submit " + strings.ToUpper(pair), slices.Contains(pairs, pair)
		},
		Right:  func(answer string) bool { return answer == right },
		Answer: right,
		Reason: fmt.Sprintf("the last code is %02d, in the row %s", last, tableRow(last/10)),
	}
}
