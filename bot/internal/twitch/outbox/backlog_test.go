package outbox_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/outbox"
)

func TestWhatABacklogBecomes(t *testing.T) {
	type (
		in  = []chat.Reply
		out = []string
	)
	for name, c := range map[string]struct {
		in  in
		out out
	}{
		"packs replies in their order": {
			in{refusal("a", "one"), view(1, "", "two"), answer("b", "three"), mustSend(2, "four")},
			out{"one || two || three || four"},
		},
		"fills a message to the brim": {
			in{mustSend(1, pad("a", 248)), mustSend(2, pad("b", 248)), mustSend(3, pad("c", 248)), mustSend(4, pad("d", 249))},
			out{"a || b", "c", "d"},
		},
		"answers a move before a post that nobody asked for": {
			in{mustSend(1, big("readings")), view(3, "", big("view")), prompt(view(2, "", big("move")))},
			out{"move", "readings", "view"},
		},
		"keeps a module's post ahead of its owner's answer": {
			in{mustSend(1, big("other")), mustSend(2, big("readings")), prompt(mustSend(2, big("owner's")))},
			out{"readings", "owner's", "other"},
		},
		"counts code points": {
			in{mustSend(1, strings.Repeat("é", 495)), mustSend(2, "ü")},
			out{strings.Repeat("é", 495) + " || ü"},
		},
		"sends by priority": {
			in{refusal("a", big("refusal")), view(1, "", big("view")), answer("b", big("answer")), mustSend(2, big("must-send")), urgent(3, big("strike"))},
			out{"strike", "must-send", "view", "answer", "refusal"},
		},
		"opens a message with the urgent": {
			in{answer("a", "answer"), urgent(1, "strike"), urgent(2, "solve")},
			out{"strike || solve || answer"},
		},
		"keeps the order of a module's must-send replies": {
			in{mustSend(2, big("other")), mustSend(1, big("ring 1")), urgent(1, "warning"), mustSend(1, "ring 2")},
			out{"ring 1 || warning || ring 2", "other"},
		},
		"holds no strike back for its owner's backlog": {
			in{mustSend(1, big("stage 1")), mustSend(1, big("stage 2")), mustSend(1, "stage 3"), urgent(1, "strike"), mustSend(1, "stage 1 again")},
			out{"stage 1 || strike", "stage 2 | earlier || stage 3 | earlier || stage 1 again"},
		},
		"puts another module's strike before that backlog": {
			in{mustSend(1, big("ring")), urgent(1, "warning"), urgent(2, big("strike"))},
			out{"warning || strike", "ring | earlier"},
		},
		"lets a strike pass one that has to wait": {
			in{urgent(1, big("one")), urgent(2, big("two")), urgent(2, "two again"), urgent(3, "three")},
			out{"one || three", "two || two again"},
		},
		"says what it can of a bomb before the next starts": {
			in{answer("a", "old edgework"), view(1, "", "old view"), urgent(0, "exploded"), start("Bomb started"), view(2, "", "new view")},
			out{"old edgework || old view || exploded || Bomb started || new view"},
		},
		"says nothing of a bomb after the next has started": {
			in{answer("a", big("old edgework")), view(1, "", big("old view")), mustSend(2, big("old ring")), start(big("Bomb started")), mustSend(2, "new ring")},
			out{"Bomb started", "new ring"},
		},
		"ends a bomb after its last strike": {
			in{urgent(1, big("solve")), urgent(2, big("strike")), urgent(0, "exploded")},
			out{"solve", "strike || exploded"},
		},
		"replaces a view of the same page": {
			in{view(1, "a", "old"), view(1, "b", "page b"), view(2, "a", "module 2"), view(1, "a", "new")},
			out{"page b || module 2 || new"},
		},
		"gives the new view the old one's place": {
			in{view(1, "", big("old")), view(2, "", big("other")), view(1, "", big("new"))},
			out{"new", "other"},
		},
		"never replaces what is must-send": {
			in{mustSend(1, "ring 1"), mustSend(1, "ring 2"), view(1, "", "view")},
			out{"ring 1 || ring 2 || view"},
		},
		"drops a view that a strike has overtaken": {
			in{view(1, "a", "before"), urgent(1, "strike"), view(1, "b", "after")},
			out{"strike || after"},
		},
		"drops a view that its owner's has overtaken": {
			in{view(1, "", big("before")), mustSend(1, big("owner's"))},
			out{"owner's"},
		},
		"merges identical answers": {
			in{answer("a", "Edgework"), answer("b", "status"), answer("c", "Edgework"), mustSend(1, "watch"), mustSend(1, "watch")},
			out{"status || Edgework || watch"},
		},
		"keeps a display that came back": {
			in{mustSend(1, "A"), mustSend(1, "B"), mustSend(1, "A")},
			out{"A || B || A"},
		},
		"keeps two strikes that read alike": {
			in{urgent(1, "strike"), urgent(1, "strike")},
			out{"strike || strike"},
		},
		"tells several viewers at once": {
			in{mention("a", "no bomb"), mention("b", "no bomb"), mention("a", "no bomb"), mention("b", "no bomb"), mention("c", "paused")},
			out{"@a @b no bomb || @c paused"},
		},
		"decides nothing by the wording": {
			in{refusal("a", "@a no bomb"), refusal("b", "@b no bomb"), answer("c", big("edgework")), urgent(0, big("Bomb started"))},
			out{"Bomb started || @a no bomb || @b no bomb", "edgework"},
		},
		"sends a title with its text": {
			in{{Title: "#1 Wires", Text: "red"}},
			out{"#1 Wires: red"},
		},
		"takes viewers in turn": {
			in{answer("a", big("a1")), answer("a", big("a2")), answer("a", big("a3")), answer("b", big("b1")), answer("c", big("c1")), answer("b", big("b2"))},
			out{"a1", "b1", "c1", "a2", "b2", "a3"},
		},
		"keeps the order of one viewer's answers": {
			in{answer("a", big("a")), answer("b", big("part 1")), answer("b", "part 2")},
			out{"a", "part 1 || part 2"},
		},
		"splits between words": {
			in{answer("a", pad("one", 300)+" "+pad("two", 199)+" three"), answer("b", "next")},
			out{"one two", "three || next"},
		},
		"splits a word only if it must": {
			in{mustSend(1, strings.Repeat("é", 501))},
			out{strings.Repeat("é", 500), "é"},
		},
		"starts no part with a command": {
			in{mustSend(1, "/ban "+pad("x", 492)+" !run"), mustSend(2, pad(" .clear", 498))},
			out{"> /ban x", "> !run", "> .clear"},
		},
		"starts no message with a disguised command": {
			in{mustSend(1, "\u034f！stop")},
			out{"> \u034f！stop"},
		},
		"keeps text on one line": {
			in{mustSend(1, "a\r\nJOIN #b\x00\x01"), mustSend(2, " \n")},
			out{"a  JOIN #b"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig()
			r.say(c.in...)
			r.want(t, c.out...)
		})
	}
}

func TestDropsWhatHasGoneStale(t *testing.T) {
	for _, c := range []struct {
		wait, slow time.Duration
		want       string
	}{
		{20 * time.Second, 0, "refusal || view || answer || must-send"},
		{21 * time.Second, 0, "refusal || view || answer || must-send"},
		{25 * time.Second, 0, "view || answer || must-send"},
		{40 * time.Second, 0, "answer || must-send"},
		{time.Hour, 0, "must-send"},
		{2 * time.Minute, 2 * time.Minute, "refusal || view || answer || must-send"},
	} {
		r := newRig()
		r.queue.SetRules(outbox.Rules{Open: true, Slow: c.slow})
		r.say(refusal("a", "refusal"), view(1, "", "view"), answer("b", "answer"), mustSend(2, "must-send"))
		r.now = r.now.Add(c.wait)
		r.want(t, c.want)
	}
}

func TestAFullBacklogDropsTheLowestPriorityFirst(t *testing.T) {
	for flood, want := range map[int]string{198: "must-send view answer refusal", 199: "must-send view answer", 1000: "must-send view answer"} {
		r := newRig()
		r.say(mustSend(1, "must-send"), view(2, "", "view"), answer("a", "answer"), refusal("b", "refusal"))
		for i := range flood {
			if lost := r.say(answer("spammer", fmt.Sprint(i))); lost != 0 {
				t.Fatalf("lost %d", lost)
			}
		}
		said := strings.Join(r.drain(), " || ")
		for _, word := range strings.Fields("must-send view answer refusal") {
			if strings.Contains(said, word) != strings.Contains(want, word) {
				t.Errorf("after %d more: %q, want %s", flood, said, want)
			}
		}
		if waiting := strings.Count(said, "||"); waiting != 201 {
			t.Errorf("%d were waiting", waiting)
		}
	}
}

func TestViewsAreBounded(t *testing.T) {
	r := newRig()
	for page := range 300 {
		r.say(view(1, fmt.Sprint(page), fmt.Sprint(page)))
	}
	if said := strings.Split(strings.Join(r.drain(), " || "), " || "); len(said) != 200 || said[0] != "100" {
		t.Errorf("said %q", said)
	}
}

func TestOnlyTheNewestStatusIsSaid(t *testing.T) {
	r := newRig()
	for _, status := range []string{"Bomb: 09:59", "Bomb: 09:58"} {
		r.say(view(0, "status", status))
	}
	r.want(t, "Bomb: 09:58")
}

func TestAnAnswerThatIsStillInSightGoesLast(t *testing.T) {
	r := newRig()
	for _, c := range []struct {
		wait time.Duration
		want []string
	}{
		{0, []string{"help", "view"}},
		{5 * time.Second, []string{"view \u034f", "help"}},
		{16 * time.Second, []string{"help \u034f", "view"}},
	} {
		r.now = r.now.Add(c.wait)
		r.say(answer("a", big("help")), view(1, "", big("view")))
		r.want(t, c.want...)
	}
}

func TestTooManyUrgentRepliesBecomeTheSummary(t *testing.T) {
	r := newRig()
	r.say(mustSend(200, "ring"))
	for i := range 120 {
		if lost := r.say(urgent(i+1, "strike")); lost != 0 {
			t.Fatalf("lost %d at strike %d", lost, i)
		}
	}
	if lost := r.say(urgent(1, "strike")); lost != 121 {
		t.Errorf("lost %d", lost)
	}
	r.want(t, "the summary || ring")
}

func TestEvenMustSendRepliesAreBounded(t *testing.T) {
	r, lost := newRig(), 0
	r.say(mustSend(1, "ring"))
	for i := range 2009 {
		lost += r.say(chat.Reply{Text: fmt.Sprint(i), Priority: chat.MustSend, Module: 2, To: "spammer"})
	}
	if first := r.next().Text; lost != 10 || !strings.HasPrefix(first, "ring || 10 || 11") {
		t.Errorf("lost %d, and then said %q", lost, first)
	}
}

func TestFlushLeavesOnlyWhatMustBeSent(t *testing.T) {
	r := newRig()
	r.say(answer("a", "answer"), mustSend(1, "must-send"))
	if !r.Flush() {
		t.Error("nothing is pending")
	}
	r.want(t, "must-send")
	if r.Flush() {
		t.Error("something is pending")
	}
}

func prompt(reply chat.Reply) chat.Reply {
	reply.Prompt = true
	return reply
}

func TestALongAnswerIsNotStarvedByShortOnes(t *testing.T) {
	r := newRig()
	r.say(answer("a", pad("list", 490)))
	for i := range 4 {
		r.say(prompt(mustSend(1, pad(fmt.Sprint(i), 20))))
		if strings.HasPrefix(r.send().Text, "list") {
			return
		}
	}
	t.Error("it missed four messages")
}
