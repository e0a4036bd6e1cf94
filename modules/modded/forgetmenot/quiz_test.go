package forgetmenot

import (
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

func TestAPartyAsksForTheLessonsValues(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Party[modules.Module](t, Kind, seed, "")
		table.Host(func(q modules.Question) bool {
			typed := table.Exercise(q.Step).Values[0]
			if answer, possible := q.Read(typed); !possible || !q.Right(answer) {
				t.Fatalf("seed %d: %q is not right at %q", seed, typed, table.Display())
			}
			return seed%2 == 1
		})
	}
}

func TestTheSpellingsOfAnAnswer(t *testing.T) {
	table := kindtest.Load(t, Kind, fresh)
	kindtest.Judges(t, table.Module.(*module).Quiz(&table.Bomb).Questions[1], map[string]string{"6": "right", "press 6.": "right", "7": "wrong", "16": ""})
	table = kindtest.Load(t, Kind, `{"digits":"607","solves":3}`)
	kindtest.Judges(t, table.Module.(*module).Quiz(&table.Bomb).Questions[0], map[string]string{"678": "right", "submit 6, 7, 8.": "right", "607": "wrong", "67": ""})
}

func TestAPartysQuestionsRepeatEarlierValues(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"digits":"607"}`)
	table.Bomb.Practice, table.Bomb.Feeders = true, 3
	var asked modules.Working
	table.Host(func(q modules.Question) bool {
		asked.Steps = append(asked.Steps, modules.Step{Title: q.Step, Text: strings.Join(q.Rules.Messages(), " | ")})
		return false
	})
	kindtest.StepsInOrder(t, asked, "add1: ", "code1: ", "add2: ", "The last code digit is 6.", "code2: ", "Stage 2 showed 0, and its number to add is 7.",
		"add3: ", "The last two code digits are 6 and 7.", "code3: ", "answer: ", "Stage 1 showed 6", "Stage 3 showed 7, and its number to add is 1.")
}
