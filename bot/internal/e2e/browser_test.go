package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"defusebot/bot/internal/twitch/twitchtest"
)

// watchPlay opens the overlay of "defusebot play", on a bomb of the test's choice.
func watchPlay(t testing.TB, arguments string) (*servedBot, *browserTab) {
	t.Helper()
	tab, b := newBrowserTab(t), servedPlay(t)
	b.replaceBomb(arguments)
	tab.open(b, "/overlay")
	tab.sees("#solved", "0/")
	return b, tab
}

// learnWires looks up the answer of module 1, a Wires, and starts the same bomb again.
func learnWires(b *servedBot, arguments string) (right, wrong string) {
	b.Helper()
	b.say("!1 solve")
	b.say("!1 explain")
	wire := regexp.MustCompile(`\d`).FindAllString(b.await("#1 Wires explained"), -1)
	b.replaceBomb(arguments)
	right, wrong = "!1 cut "+wire[len(wire)-1], "!1 cut 1"
	if right == wrong {
		wrong = "!1 cut 2"
	}
	return right, wrong
}

func TestBrowserFollowsABombFromChat(t *testing.T) {
	t.Parallel()
	const arguments = "wires keypad seed 3"
	b, tab := watchPlay(t, arguments)
	right, wrong := learnWires(b, arguments)
	edgework := strings.Fields(b.await("Edgework:"))
	tab.sees("#status", "bomb 3")
	tab.sees("#edgework .serial", edgework[len(edgework)-1])
	tab.await(`() => /^04:\d\d$/.test(document.querySelector("#clock").ariaLabel)`)
	const picture = `document.querySelector('.place[data-number="1"] .picture').innerHTML`
	uncut := evaluateIn[string](tab, picture)

	b.say("alice: !1 claim")
	tab.sees(`.place[data-number="1"][data-status="claimed"] .owner`, "alice")

	b.say("alice: " + wrong)
	tab.sees("#feed .move", "alice "+wrong)
	tab.sees("#feed .bad", "Strike 1/3 on #1 Wires by alice (-6)")
	tab.sees(`#strikes[aria-label="1 strikes"] .struck`, "✖")
	tab.await("uncut => uncut !== "+picture, uncut)

	b.say("alice: !1 unclaim")
	b.say("bob: !q last " + right)
	tab.sees("#queue li", "last"+right+"bob")
	b.say("carol: !call last")
	tab.sees(`.place[data-number="1"][data-status="solved"] .owner`, "bob")
	tab.sees("#podium", "bob")

	b.say("!2 solve")
	tab.sees("#outcome", "Defused!")
	tab.sees("#result", "seed 3")
	tab.sees("#leaderboard", "bob")
	tab.sees("#next", "!run")

	tab.open(b, "/c/console/leaderboard")
	tab.sees(".scores tr", "1bob210")
	inBrowser(tab, chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile))
	tab.await(`() => document.querySelector(".scores td:nth-child(2)").offsetWidth > 250 && document.documentElement.scrollWidth <= 390`)
	tab.open(b, "/c/console/bombs/3")
	tab.sees("#module-1 .strike", "Strike by alice")
	tab.sees(".timeline tr", "alice "+wrong)
}

func TestBrowserShowsARealGamesVoteTakeAlertAndPractice(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	b, tab := watchPlay(t, "clearance seed 5")
	for number := 4; number <= 11; number++ {
		b.say(fmt.Sprintf("viewer%d: !%[1]d claim", number))
	}
	b.say("bob: !2 cut 3")
	tab.sees(`.place.alert[data-number="1"]`, "Clearance Code")
	tab.sees("#banner.alert", "#1 Clearance Code")
	b.say("bob: !4 take")
	tab.sees("#takes", "bobasks for #4")
	b.say("carol: !1 votesolve")
	tab.sees("#question", "#1 Clearance Code")

	b.say("!bomb explode")
	b.say("!practice omegadestroyer")
	tab.sees(".step.next", "k")
	tab.sees("#checklist", "!1 check k VALUE!1 hint")
	b.say("!practice stop")
	tab.sees("#outcome", "Stopped")
}

func TestBrowserLeadsAPlayerToAStrikeFromBeforeAReset(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	b, tab := watchPlay(t, "wires maze seed 21")
	_, wrong := learnWires(b, "wires maze seed 21")
	for _, line := range []string{"alice: " + wrong, "!bomb remove strike", "!1 reset", "!2 solve", "!bomb explode"} {
		b.say(line)
	}
	b.await("Bomb exploded")
	tab.open(b, "/c/console/bombs/3")
	evaluateIn[bool](tab, `document.querySelector("#strikers a").click(); true`)
	for _, text := range []string{"Strike by alice", "taken back by a mod", "Display then", "The working that it was judged on"} {
		tab.sees(".strike:target", text)
	}
	tab.sees(".earlier .strike + .reset", "another puzzle")
	tab.sees("#module-1 .typed", "!1 cut")
	tab.sees("#module-2 .badge", "skipped by a mod")
}

func TestBrowserKeepsANoteWithHTMLAsText(t *testing.T) {
	t.Parallel()
	const note = `<img src=/static/icon.svg onload="window.ran=1"><script>window.ran=1</script><u>x</u> &amp; | </p>`
	b, tab := watchPlay(t, "wires")
	b.say("mallory: !notes1 " + note)
	b.say("mallory: !notes1")
	for range 2 {
		tab.sees("#notes", note)
		tab.sees("#feed .answer", "Notes 1: "+note)
		if evaluateIn[bool](tab, `"ran" in window || document.querySelector("aside :is(img, script, u)") !== null`) {
			t.Error("the note has become markup")
		}
		// The first time it came in a patch, and now it comes in a snapshot.
		tab.open(b, "/overlay")
	}
}

func TestBrowserSurvivesARestart(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	b, tab := watchPlay(t, "wires keypad")
	b.say("alice: !2 claim")
	b.say("alice: !notes1 kept for later")
	tab.sees("#notes", "kept for later")
	evaluateIn[bool](tab, "window.samePage = true")

	b.kill()
	tab.sees("#banner", "The bot is away")
	b.start()
	tab.sees("#banner", "the bot has restarted")
	tab.sees("#status", "paused")
	tab.sees(`.place[data-number="2"] .owner`, "alice")
	tab.sees("#notes", "kept for later")

	b.say("bob: !bomb resume")
	b.say("bob: !1 claim")
	tab.sees(`.place[data-number="1"] .owner`, "bob")
	tab.sees("#banner", "Play in chat")
	const clock = `document.querySelector("#clock").ariaLabel`
	tab.await("before => before !== "+clock, evaluateIn[string](tab, clock))
	if !evaluateIn[bool](tab, `"samePage" in window && document.querySelectorAll(".place").length === 2`) {
		t.Error("the page was loaded again, or kept the places from before")
	}
}

func TestBrowserShowsListenOnlyAnswersAndADroppedLink(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	tab, twitch := newBrowserTab(t), twitchtest.Listen(t)
	room := twitch.Channel("streamer")
	b := newServedBot(t, "run", "--channel", "streamer")
	b.settings = fmt.Sprintf("[twitch]\nirc_url = %q\nauth_url = %q\n", twitch.IRCURL, twitch.AuthURL)
	b.start()
	tab.open(b, "/c/streamer")
	tab.sees("#banner", "Play in chat")
	tab.sees("#listening", "answers here only")
	tab.sees("#next", "!run")

	room.Say("alice", "!run starter")
	tab.sees("#feed .answer", "Bomb started: 3 modules")
	rude := room.Say("bob", "!notes1 pineapple on pizza")
	tab.sees("#notes", "pineapple")
	room.Delete(rude)
	tab.misses("pineapple")

	twitch.SetOffline(true)
	tab.sees("#banner", "No connection to Twitch chat. The bot keeps trying")
	tab.sees("#status", "paused")
	twitch.SetOffline(false)
	tab.sees("#feed .answer", "Bomb resumed")
	tab.sees("#banner", "Play in chat")
}

func TestBrowserObeysTheOptionsInItsAddress(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	tab, b := newBrowserTab(t), servedPlay(t)
	tab.prepare(`window.audio = 0; window.notes = 0;
		window.AudioContext = class extends AudioContext { constructor() { super(); audio++; } };
		window.OscillatorNode = class extends OscillatorNode { start(at) { super.start(at); notes++; } };`)
	const background = "getComputedStyle(document.documentElement).backgroundImage"
	solveOne := func(path string) {
		b.replaceBomb("wires*2")
		tab.open(b, path)
		tab.sees("#solved", "0/2")
		b.say("!1 solve")
		tab.sees("#solved", "1/2")
	}

	solveOne("/overlay?transparent=1&sound=0")
	if got := evaluateIn[string](tab, background); got != "none" {
		t.Errorf("a transparent page has the background %s", got)
	}
	if evaluateIn[int](tab, "audio") != 0 {
		t.Error("a silent page has opened the sound device")
	}

	solveOne("/overlay")
	tab.await("() => notes > 0")
	if evaluateIn[string](tab, background) == "none" {
		t.Error("a plain page has no background")
	}
}

func TestBrowserFlashesALightUnderThePolicy(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	_, tab := watchPlay(t, "morse-code")
	for _, opacity := range []string{"1", "0", "1"} {
		tab.await(`opacity => getComputedStyle(document.querySelector(".picture animate").parentNode).opacity === opacity`, opacity)
	}
}

// layoutFaults lists what overlaps, sticks out, is missing or is too small to read.
const layoutFaults = `size => {
	const visible = selector => [...document.querySelectorAll(selector)].filter(e => e.checkVisibility());
	const box = e => e.getBoundingClientRect();
	const shared = (a, b) => [Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
	const title = e => (e.id || e.getAttribute("class")) + " " + e.textContent.trim().slice(0, 20);
	const faults = [];
	const arrange = (frame, parts) => parts.forEach((part, i) => {
		const [width, height] = shared(box(frame), box(part));
		if (width < box(part).width - 1 || height < box(part).height - 1) faults.push(title(part) + " sticks out");
		for (const other of parts.slice(0, i)) {
			if (shared(box(part), box(other)).every(length => length > 1)) faults.push(title(part) + " overlaps " + title(other));
		}
	});
	const slots = visible(".place[data-number], .tile");
	arrange(document.documentElement, visible("#bomb, aside > *, #banner"));
	arrange(visible("#bomb")[0], visible(".display, #edgework > svg, .team, #slots"));
	arrange(visible("#slots")[0], [...slots, ...visible("#slots #checklist")]);
	for (const label of visible(".label")) arrange(label, [...label.children].filter(e => e.checkVisibility()));
	for (const picture of visible(".picture")) {
		if (!picture.firstChild || Math.min(box(picture).width, box(picture).height) < 260) faults.push(title(picture) + " is too small");
	}
	if (new Set(slots.map(e => e.dataset.number)).size !== size) faults.push("a module is missing");
	return faults;
}`

func TestBrowserFitsBombsOfEverySize(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	b, tab := watchPlay(t, "wires*2")
	longName := strings.Repeat("w", 25)
	// These are the sizes on either side of each change of layout.
	for _, size := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 14, 22, 23, 56, 57, 101} {
		b.replaceBomb(fmt.Sprintf("wires*%d seed %[1]d", size))
		for i := 1; i <= 4; i++ {
			b.say(fmt.Sprintf("!notes%d %s", i, strings.Repeat("long note ", 39)))
			b.say(fmt.Sprintf("%s: !q twelvechars%d !1 cut 1", longName, i))
		}
		b.say(fmt.Sprintf("%s: !%d claim", longName, size))
		tab.sees("#solved", fmt.Sprintf("0/%d solved", size))
		tab.sees(fmt.Sprintf(`.place[data-number="%d"] .owner`, size), longName)
		tab.sees("#queue", "twelvechars4")
		tab.sees("#notes", "4long note")
		tab.checkLayout(size)
	}
}
