package password_test

import (
	"math/rand/v2"
	"testing"

	"defusebot/commands"
	"defusebot/modules/vanilla/password"
)

func TestEveryWordGetsThroughFromChat(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, word := range password.Words {
		m := password.DealFor(r, word)
		for _, typed := range []string{word, "submit " + word, password.Spaced(word), `"` + word + `"`, word + "."} {
			command, _ := commands.Parse("!1 " + typed)
			presses, err := m.Plan(nil, command.Text)
			if command.Name != commands.Move || password.Kind.IsLook(word) || err != nil || presses[0].Button != word {
				t.Errorf("%q is %q and presses %v, %v", typed, command.Name, presses, err)
			}
		}
	}
}
