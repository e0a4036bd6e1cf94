package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"defusebot/config"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// watcher sees only the overlay of a bot that has no login.
type watcher struct {
	*controlRoom
	tab   *browserTab
	sight modules.Sight
	lines int
}

func watchListeningBot(t *testing.T, bomb string) *watcher {
	c := newControlRoom(t)
	c.settings += "channels = ['chan']\n"
	c.doubleClick()
	w := &watcher{controlRoom: c, tab: newBrowserTab(t)}
	w.tab.open(c.servedBot, "/overlay?sound=0")
	w.tab.sees("#banner.hint", "Play in chat")
	c.chat.Say("chan", "!run "+bomb)
	w.tab.sees("#solved", "0/")
	var state struct{ Edgework modules.Edgework }
	must(0, json.NewDecoder(c.get("/c/chan/state.json")).Decode(&state))
	w.sight.Edgework = state.Edgework
	return w
}

// chatter pushes everything off the feed.
func (w *watcher) chatter() {
	for range 10 {
		for _, command := range []string{"!modules", "!claims", "!edgework"} {
			w.lines++
			w.chat.Say(fmt.Sprint("viewer", w.lines), command)
		}
	}
	w.tab.await(`name => document.querySelector("#feed").textContent.includes(name)`, fmt.Sprint("viewer", w.lines))
}

// readCard copies module 1's readings. Each must be wholly in sight.
func (w *watcher) readCard() {
	for _, line := range evaluateIn[[]string](w.tab, `[...document.querySelectorAll("#readings p")].map(line => {
		const box = line.getBoundingClientRect(), frame = line.closest(".panned").getBoundingClientRect();
		return box.top >= frame.top - 1 && box.bottom <= Math.min(frame.bottom + 1, innerHeight) ? line.textContent.trim() : "cut off";
	})`) {
		if line == "cut off" {
			w.t.Fatal("a reading is cut off")
		}
		if !slices.Contains(w.sight.Displays, line) {
			w.sight.Displays = append(w.sight.Displays, line)
		}
	}
}

// display has a module drawn large, and reads its picture's label.
func (w *watcher) display(number int) string {
	w.chat.Say("chan", fmt.Sprint("!", number))
	picture := fmt.Sprintf(`.place[data-number="%d"] .picture`, number)
	w.tab.sees(picture, "")
	return evaluateIn[string](w.tab, fmt.Sprintf("document.querySelector(%q).ariaLabel", picture))
}

func (w *watcher) wires(number int) string {
	right := catalog.Find("wires").Player(modules.Sight{Displays: []string{w.display(number)}, Edgework: w.sight.Edgework}).Right
	return fmt.Sprintf("!%d %s", number, right)
}

func (w *watcher) expectSolved() {
	w.tab.sees(`.place[data-number="1"][data-status="solved"], #between.defused`, "")
	w.tab.hides(".cross.struck")
}

func TestBrowserSolvesForgottenCiphersFromAListeningBot(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	w := watchListeningBot(t, "ufc wires*5 seed 3")
	for i, line := range []string{"!notes1 " + strings.Repeat("long note ", 30), "!notes2 " + strings.Repeat("another ", 30), "!q !2 cut 1", "!q !3 cut 1", "!1 view all"} {
		w.chat.Say(fmt.Sprint("helper", i), line)
	}
	w.chatter()
	w.readCard()
	w.tab.snap("readings-ufc")
	w.sight.Names = []string{"Unfair's Forgotten Ciphers", "Wires", "Wires", "Wires", "Wires", "Wires"}
	for _, locked := range []string{"true", "false"} {
		w.chat.Say("ana", "!1 "+catalog.Find("ufc").Player(w.sight).Right)
		w.tab.await(`locked => document.querySelector('.place[data-number="1"] .picture').ariaLabel.includes("WAITING") === JSON.parse(locked)`, locked)
		w.sight.Displays = append(w.sight.Displays, w.display(1))
	}
	w.chat.Say("ana", "!1 "+catalog.Find("ufc").Player(w.sight).Right)
	w.expectSolved()
}

func TestBrowserSolvesForgetMeNotFromAListeningBot(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	w := watchListeningBot(t, "forget-me-not wires*21 seed 3")
	for number := 2; number <= 21; number++ {
		w.chat.Say(fmt.Sprint("solver", number), "!q "+w.wires(number))
	}
	last := w.wires(22)
	w.chat.Say("chan", "!callall")
	w.tab.sees("#solved", "20/22")
	w.tab.sees(`.place[data-number="1"]`, "")
	w.chatter()
	w.readCard()
	w.tab.snap("readings-fmn")
	w.chat.Say("ben", last)
	w.tab.sees("#solved", "21/22")
	w.readCard()
	w.chat.Say("ana", "!1 "+catalog.Find("forget-me-not").Player(w.sight).Right)
	w.expectSolved()
}

func TestBrowserSolvesClearanceCodeFromAListeningBot(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	w := watchListeningBot(t, "cc wires*3 seed 11")
	moves := []string{w.wires(2), w.wires(3), w.wires(4)}
	// The boss holds back all but the first, and each code then lets the next run at once.
	for i, move := range moves {
		w.chat.Say(fmt.Sprint("solver", i), move)
	}
	for stage := range moves {
		w.tab.sees("#solved", fmt.Sprint(stage+1, "/4"))
		w.chatter()
		w.sight.Displays = append(w.sight.Displays, w.display(1))
		w.tab.snap(fmt.Sprint("readings-cc-", stage))
		w.readCard()
		w.sight.Displays = append(w.sight.Displays, w.display(1))
		w.chat.Say("ana", "!1 "+catalog.Find("cc").Player(w.sight).Right)
		if stage == 0 {
			w.tab.sees("#feed .move", "solver1 "+moves[1])
		}
	}
	w.expectSolved()
}

// lowContrast lists the texts whose colour is too near that of the panel behind them.
const lowContrast = `(() => {
	const paint = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
	const light = (...colours) => {
		for (const colour of colours) { paint.fillStyle = colour; paint.fillRect(0, 0, 1, 1) }
		const [r, g, b] = [...paint.getImageData(0, 0, 1, 1).data].map(v => (v / 255) ** 2.2);
		return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
	};
	return [...document.querySelectorAll("#slots *, #side *, #banner *")].filter(e => {
		if (e.closest("svg, .bar, .light") || !e.checkVisibility() || ![...e.childNodes].some(n => n.nodeType === 3 && n.data.trim())) return false;
		const behind = [];
		for (let at = e; at; at = at.parentElement) behind.unshift(getComputedStyle(at).backgroundColor);
		const [text, back] = [light(getComputedStyle(e).color), light("#888", ...behind)];
		return Math.max(text / back, back / text) < 2.4;
	}).map(e => e.className + " " + e.textContent);
})()`

func TestBrowserTakesALightTheme(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	w := watchListeningBot(t, "welcome seed 3")
	for i, line := range []string{"!4 claim", "!4 cut 1", "!4 cut 4", "!5 rules", "!2 view all", "!notes1 k is 3", "!q !6 press 1", "!vote detonate"} {
		w.chat.Say(fmt.Sprint("viewer", i/3), line)
	}
	w.tab.sees("#vote", "Detonate")
	for _, theme := range []string{"", "--night:#fff;--panel:#eee;--paper:#111"} {
		inBrowser(w.tab, chromedp.Evaluate[string](fmt.Sprintf("document.documentElement.style.cssText = %q", theme)))
		w.tab.snap(fmt.Sprint("theme-", len(theme)))
		if faint := evaluateIn[[]string](w.tab, lowContrast); len(faint) > 0 {
			t.Errorf("with %q these cannot be read: %q", theme, faint)
		}
	}
}

func TestABombsPageHasOneWholePuzzleToASection(t *testing.T) {
	tb := newTable(t, config.Default())
	defer tb.close()
	for _, line := range []string{
		"!run ufc omega cc wires*2 vs time 2h seed 1", "/wait 3s", "ana: !1 unlock at 0; submit aaaaaa", "/wait 12s", "!1 reset", "!bomb remove strike",
		"ben: !2 12345678 submit", "/wait 9s", "ben: !2 87654321 submit", "/wait 5s", "!2 hold tl for 3 then press br", "/wait 9s", "ben: !4 cut 2", "!solvebomb",
	} {
		tb.say(line)
	}
	page := tb.page("/c/console/bombs/1")
	sections := strings.Split(page, `<section class="panel earlier">`)
	if len(sections) != 3 {
		t.Fatalf("%d earlier puzzles after\n%s", len(sections)-1, &tb.transcript)
	}
	earlier := func(i int) string { return strings.Split(sections[i], "</section>")[0] }
	wantPhrases(t, strings.ToLower(earlier(1)), "page 1", "page 4", "a mod then reset")
	wantPhrases(t, earlier(2), "87654321", "t=2", "reset itself")
	wantPhrases(t, page, "#2 OmegaDestroyer at 119:45</a>", "#2 OmegaDestroyer at 119:36</a>", "solved by ben, for evil", " wins | ", "10,4,true")
	tb.expect("!log", " wins")

	tb.say("!run cc forget-me-not wires*40 seed 4 [CCOverride] 12,5,true,1,-2,1,3,true")
	tb.expect("!1 help", "settings 12,5,true,1,-2,1,3,true", "!1 solve", "solved")
	for number := 3; number < 43; number++ {
		tb.say(fmt.Sprintf("!%d solve", number))
	}
	tb.expect("!1 history", "settings 12,5,true", "!2 history", "earlier: !2 history 2", "!2 history 99", "stage 1 of 40")
}
