package complicatedwires

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestAPartySolvesItWithOrWithoutMisses(t *testing.T) {
	kindtest.Asks(t, Kind, 1)
}

func TestAPartysSpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"wires":[{"colors":["white"],"led":false,"star":true},{"colors":["red"],"led":false,"star":false},`+
		`{"colors":["red","white"],"led":true,"star":false},{"colors":["blue"],"led":false,"star":false}]}`)
	question := table.Module.Quiz(&table.Bomb).Questions[0]
	table.Equal(question.Answer, "cut 1 3")
	table.Equal(question.Reason, "always cut 1; the serial's last digit is odd, leave 2 4; 2 batteries, cut 3")
	kindtest.Reads(t, question, map[string][]string{
		"cut 1 3":   {"1 3", "31", "cut 3, 1.", "c 1 and 3", "cut 1 3 3", "cut the first and third wires"},
		"cut 1":     {"1", "cut 1"},
		"cut 1 2 3": {"cut 1 3 2"},
		"":          {"cut", "cut it", "0", "1 5", "cut 1-3"},
	}, question.Answer)
}
