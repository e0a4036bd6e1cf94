package app

import (
	"context"
	"io"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
)

// ConsoleChannel is the channel of a game on this computer.
const ConsoleChannel = "console"

// Input hands typed lines to a channel, until ctx or the input ends.
type Input func(ctx context.Context, channel chat.Listener) error

// runHere is Run with no Twitch. It prints the replies to out.
func (a *App) runHere(ctx context.Context, input Input, out io.Writer) error {
	speaker := &terminalSpeaker{out: console.Printable(out), conversation: &console.Conversation{}}
	loop, err := a.AddChannel(ConsoleChannel, false, channel.Place{Speaker: speaker, StartsBomb: true})
	if err != nil {
		return err
	}
	speaker.conversation.Listener, a.conversation = loop, speaker.conversation
	loop.Linked(chat.Link{Up: true})
	return a.Run(ctx, func(ctx context.Context) error { return input(ctx, a.conversation) })
}

// terminalSpeaker prints replies. Its link is never down, so it confirms at once.
type terminalSpeaker struct {
	out          io.Writer
	conversation *console.Conversation
}

func (t *terminalSpeaker) Say(replies []chat.Reply, _ string) {
	t.conversation.Record(replies)
	_ = console.PrintReplies(t.out, "", replies)
}

func (t *terminalSpeaker) Confirm() { go t.conversation.Confirmed() }
