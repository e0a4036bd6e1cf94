package whosonfirst_test

import (
	"strings"
	"testing"

	"defusebot/commands"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/vanilla/whosonfirst"
)

func TestEveryLabelGetsThroughFromChat(t *testing.T) {
	for _, group := range whosonfirst.Groups {
		for want, label := range group {
			for _, typed := range []string{
				label, "press " + label, "[" + label + "]", label + ".", strings.ReplaceAll(label, "'", "’"),
				strings.NewReplacer("'", "", " ", "", "?", "").Replace(label), strings.ReplaceAll(label, " ", "-"),
			} {
				command, _ := commands.Parse("!1 " + typed)
				presses, err := whosonfirst.WithButtons(group).Plan(nil, command.Text)
				if command.Name != commands.Move || err != nil || presses[0].Button != grammar.Number(want) {
					t.Errorf("%q is %q and presses %v, %v", typed, command.Name, presses, err)
				}
			}
		}
	}
}
