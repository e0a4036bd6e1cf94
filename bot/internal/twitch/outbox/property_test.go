package outbox_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
)

// Each word names its reply and its place in it, so that the messages can be taken apart again.
func randomReply(random *rand.Rand, serial int) chat.Reply {
	words := make([]string, 1+random.IntN([]int{3, 30, 150}[random.IntN(3)]))
	for i := range words {
		words[i] = fmt.Sprintf("é%d:%d", serial, i)
	}
	reply := chat.Reply{
		Text:     strings.Join(words, " "),
		Priority: chat.Priority(random.IntN(4)),
		Module:   random.IntN(4),
		To:       []string{"", "a", "b", "c"}[random.IntN(4)],
	}
	reply.Urgent = reply.Priority == chat.MustSend && random.IntN(3) == 0
	return reply
}

func TestWhateverHappensMustSendRepliesArriveOnceAndInOrder(t *testing.T) {
	for seed := range uint64(200) {
		random, r := rand.New(rand.NewPCG(seed, 0)), newRig()
		var replies []chat.Reply
		var said []string
		for range 80 {
			if random.IntN(2) == 0 {
				replies = append(replies, randomReply(random, len(replies)))
				r.say(replies[len(replies)-1])
			} else if message := r.next(); message != nil {
				switch random.IntN(6) {
				case 0:
					message.Lost(r.now)
				case 1:
					r.queue.Retry(r.now, time.Duration(random.IntN(40))*time.Second)
				default:
					message.Delivered(r.now)
					said = append(said, message.Text)
				}
			}
		}
		said = append(said, r.drain()...)
		if err := checkArrival(replies, said); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func checkArrival(replies []chat.Reply, said []string) error {
	places, place := map[string]int{}, 0
	for i, text := range said {
		if width := utf8.RuneCountInString(text); width == 0 || width > chat.MaxMessage || i > 0 && text == said[i-1] {
			return fmt.Errorf("the message %q would be dropped", text)
		}
		for word := range strings.FieldsSeq(text) {
			place++
			if strings.HasPrefix(word, "é") && places[word] != 0 {
				return fmt.Errorf("%s was said twice", word)
			}
			places[word] = place
		}
	}
	// Only an urgent reply may overtake, and only one that is not.
	lastUrgent, lastMustSend := map[int]int{}, map[int]int{}
	for _, reply := range replies {
		var order []int
		for word := range strings.FieldsSeq(reply.Text) {
			order = append(order, places[word])
		}
		if slices.Max(order) == 0 && reply.Priority != chat.MustSend {
			continue
		}
		if reply.Priority == chat.MustSend && reply.Module != 0 {
			after, end := lastMustSend[reply.Module], order[len(order)-1]
			lastMustSend[reply.Module] = max(after, end)
			if reply.Urgent {
				after, lastUrgent[reply.Module] = lastUrgent[reply.Module], end
			}
			order = slices.Insert(order, 0, max(1, after))
		}
		if order[0] == 0 || !slices.IsSorted(order) {
			return fmt.Errorf("%+v came at the places %v", reply, order)
		}
	}
	return nil
}
