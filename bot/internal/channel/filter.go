package channel

import (
	"slices"
	"sync/atomic"

	"defusebot/bot/internal/chat"
	"defusebot/commands"
	"defusebot/config"
)

// filter picks out the lines that a channel has to hear. It cannot see the game, so the goroutines that
// read chat may use it.
type filter struct {
	settings atomic.Pointer[config.Chat]
	// verbs are those of a party's open question, or nil.
	verbs atomic.Pointer[[]string]
}

// has reports whether the filter already goes by these settings.
func (f *filter) has(settings *config.Chat) bool {
	old := f.settings.Load()
	return old != nil && slices.Equal(old.Disabled, settings.Disabled) && slices.Equal(old.IgnoredUsers, settings.IgnoredUsers)
}

// parse returns a line's commands, up to one that is switched off.
func (f *filter) parse(line chat.Line) []commands.Command {
	chain := commands.ParseChain(line.Text)
	if len(chain) == 0 || f.ignores(line) {
		return nil
	}
	if line.EmoteMove {
		chain[len(chain)-1].Problem = "Twitch shows that move as an emote, so it was not made. If you meant it, type it in another letter case"
	}
	if off := slices.IndexFunc(chain, func(c commands.Command) bool { return !c.Enabled(f.settings.Load().Disabled) }); off >= 0 {
		return chain[:off]
	}
	return chain
}

func (f *filter) ignores(line chat.Line) bool {
	return slices.Contains(f.settings.Load().IgnoredUsers, line.From.Login)
}

// mayAnswer reports whether a text could answer a party's open question.
func (f *filter) mayAnswer(text []byte) bool {
	verbs := f.verbs.Load()
	return verbs != nil && commands.MayAnswer(text, *verbs)
}
