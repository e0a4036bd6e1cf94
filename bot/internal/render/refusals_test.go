package render

import (
	"strings"
	"testing"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules/catalog"
)

func TestEveryReasonIsWorded(t *testing.T) {
	head := event.Header{Player: viewer.Player{ID: "1", Login: "ana"}, Module: event.Module{Number: 3, Kind: catalog.Find("wires")}}
	for reason := range event.Reasons {
		replies := Renderer{}.Render(&event.Refused{Answer: event.Answer{Header: head}, Err: event.Refusal{Reason: reason, Cause: event.NotPaused}}).Replies
		if len(replies) != 1 || replies[0].Mention != "ana" || len(replies[0].Text) < 10 || strings.Contains(replies[0].Text, "$") {
			t.Errorf("reason %d reads %+v", reason, replies)
		}
	}
}
