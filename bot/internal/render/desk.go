package render

import (
	"hash/crc32"
	"slices"
	"strings"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
)

// AtDesk runs something that happens at a viewer's desk. Only its replies get out, each under the
// owner's name: a desk has no timeline, page, sound or card.
func (s *Sink) AtDesk(owner viewer.Player, do func()) {
	outer := s.Take()
	defer func() {
		inner := s.Take()
		s.Output = outer
		s.Changed, s.Answered = outer.Changed || inner.Changed, outer.Answered || inner.Answered
		s.Struck, s.Refused = outer.Struck || inner.Struck, outer.Refused || inner.Refused
		s.Faults = append(s.Faults, inner.Faults...)
		for _, reply := range inner.Replies {
			s.Replies = append(s.Replies, fromDesk(owner, reply)...)
		}
	}()
	do()
}

// Shared reports whether anything was said outside a desk.
func (o *Output) Shared() bool {
	return slices.ContainsFunc(o.Replies, func(r chat.Reply) bool { return !r.Desk })
}

// fromDesk cuts a reply in two if the owner's name makes it too long.
func fromDesk(owner viewer.Player, reply chat.Reply) (replies []chat.Reply) {
	if reply.Desk {
		return []chat.Reply{reply}
	}
	reply.Mention = ""
	texts := []string{reply.String()}
	if utf8.RuneCountInString("@"+owner.Name()+" desk: "+texts[0]) > chat.MaxMessage {
		cut := max(strings.LastIndex(texts[0][:len(texts[0])-50], " | "), strings.LastIndex(texts[0][:len(texts[0])-50], "; "), 0)
		if cut < 50 {
			cut = strings.LastIndex(texts[0][:len(texts[0])/2], " ")
		}
		texts, reply.Priority = []string{texts[0][:cut], strings.TrimLeft(texts[0][cut:], " |;")}, max(reply.Priority, chat.Answer)
	}
	for _, text := range texts {
		replies = append(replies, chat.Reply{
			Desk: true, Mention: owner.Name(), Text: "desk: " + text, To: owner.ID, Priority: reply.Priority, Page: reply.Page, Tone: reply.Tone,
			Module: -1 - int(crc32.ChecksumIEEE([]byte(owner.ID))>>1),
		})
	}
	return replies
}
