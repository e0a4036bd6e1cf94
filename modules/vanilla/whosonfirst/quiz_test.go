package whosonfirst

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestAPartySolvesItWithOrWithoutMisses(t *testing.T) {
	kindtest.Asks(t, Kind, stageCount)
}

func TestAPartysSpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"stages":[`+empty+`]}`)
	question := table.Module.Quiz(&table.Bomb).Questions[0]
	table.Equal(question.Answer, "press WHAT?")
	table.Equal(question.Reason, "display with no text points bottom left at NEXT, and the first word of that list on a button is WHAT?, number 6")
	kindtest.Reads(t, question, map[string][]string{
		"press WHAT?":  {"6", "6.", "press 6", "push button 6", "what", "press what?."},
		"press YOU'RE": {"2", "press youre", "you're."},
		"":             {"press", "press f", "press done", "7", "1 2"},
	}, question.Answer)
}
