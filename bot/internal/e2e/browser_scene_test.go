package e2e

import (
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/overlay"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/scene"
	"defusebot/commands"
	"defusebot/modules"
)

// stagedChannel is a channel whose scene a test sets, for states that take long to reach in a game.
type stagedChannel struct {
	mu       sync.Mutex
	scene    scene.Scene
	outdated chan struct{}
}

func (*stagedChannel) Name() string { return "staged" }

func (*stagedChannel) Health() (inChat, stuck bool) { return true, false }

func (c *stagedChannel) Scene(uint64) scene.Scene {
	c.mu.Lock()
	defer c.mu.Unlock()
	sc, bomb := c.scene, *c.scene.Bomb
	bomb.Modules = slices.Clone(bomb.Modules)
	sc.Bomb, sc.Outdated = &bomb, c.outdated
	return sc
}

func (c *stagedChannel) change(edit func(*scene.Scene)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.scene.Revision++
	edit(&c.scene)
	close(c.outdated)
	c.outdated = make(chan struct{})
}

func (c *stagedChannel) changeBomb(edit func(*scene.Bomb)) {
	c.change(func(sc *scene.Scene) { edit(sc.Bomb) })
}

type blinkingFace struct{}

func (blinkingFace) Text() string { return "a light" }
func (blinkingFace) Picture() string {
	return `<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="teal"><animate attributeName="r" values="4;3" dur="9s"/></circle></svg>`
}

// start puts up the next bomb, with a clock that stands still.
func (c *stagedChannel) start(size int) {
	c.change(func(sc *scene.Scene) {
		sc.Bomb = &scene.Bomb{
			Status: scene.Status{Number: int64(sc.Revision), Mode: "normal", StrikeLimit: 3, Size: size, Slots: size},
			Clock:  5 * time.Minute, Edgework: modules.Edgework{Serial: "AB3DE7", Batteries: 3, Holders: 2, Lit: []string{"BOB"}, Plates: [][]string{nil, {"Serial"}}},
		}
		for n := 1; n <= size; n++ {
			sc.Bomb.Modules = append(sc.Bomb.Modules, scene.Module{Number: n, Name: "Unfair's Forgotten Ciphers", Short: "Forg Ciphers", Face: blinkingFace{}})
		}
	})
}

// watchStaged opens the overlay of a staged bomb.
func watchStaged(t *testing.T, size int) (*stagedChannel, *browserTab) {
	t.Helper()
	channel := &stagedChannel{scene: scene.Scene{Link: chat.Link{Up: true}, Hint: "Type !1 view"}, outdated: make(chan struct{})}
	channel.start(size)
	server := httptest.NewServer(overlay.Handler(overlay.Options{Channels: []scene.Source{channel}, Commands: commands.Table()}))
	t.Cleanup(server.Close)
	tab := newBrowserTab(t)
	inBrowser(tab, chromedp.Navigate(server.URL+"/overlay?sound=0"))
	tab.sees("#solved", fmt.Sprint("0/", size))
	return channel, tab
}

func (tab *browserTab) hides(selector string) {
	tab.Helper()
	tab.await(`selector => ![...document.querySelectorAll(selector)].some(e => e.checkVisibility())`, selector)
}

func (tab *browserTab) checkLayout(size int) {
	tab.Helper()
	if faults := evaluateIn[[]string](tab, fmt.Sprintf("document.fonts.ready.then(() => (%s)(%d))", layoutFaults, size)); len(faults) > 0 {
		tab.Errorf("on a bomb of %d: %q", size, faults)
	}
}

func TestBrowserShowsWhatChatIsDeciding(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	channel, tab := watchStaged(t, 3)
	channel.changeBomb(func(b *scene.Bomb) {
		b.Vote = &scene.Vote{Question: "Solve #3 Clearance Code?", Yes: 4, No: 2, Millis: 42_100}
		b.Takes = []scene.Take{{Module: 2, By: "bob", Millis: 90_100}}
		b.Queue = []scene.Queued{{Player: "carol", Command: "!1 cut 3", ForBoss: true}}
	})
	tab.sees("#vote", "Solve #3 Clearance Code?")
	tab.sees("#ballot", "!vote yes42!vote no")
	tab.sees("#queue li", "waits for boss!1 cut 3carol")
	tab.sees("#takes", "!2 mine")
	// A vote runs on through a pause, and a take does not.
	tab.await(`() => document.querySelector("#vote-time").textContent < "0:43"`)
	tab.sees("#takes", "bobasks for #21:31")
	channel.changeBomb(func(b *scene.Bomb) { b.Rate = -1 })
	tab.await(`() => document.querySelector("#takes time").textContent < "1:31"`)
	tab.checkLayout(3)

	channel.changeBomb(func(b *scene.Bomb) { b.Vote, b.Takes = nil, nil })
	tab.hides("#vote, #takes")
}

func TestBrowserKeepsEveryAlertLarge(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	channel, tab := watchStaged(t, 30)
	alert := func(text string) {
		channel.changeBomb(func(b *scene.Bomb) {
			b.Size, b.Modules[9].Attention = 25, 1
			for i := 25; i < 30; i++ {
				b.Modules[i].Needy, b.Modules[i].Alert = true, text
			}
		})
	}
	alert("it strikes in 40 s")
	for _, number := range []int{26, 27, 28, 29, 30} {
		tab.sees(fmt.Sprintf(`.place.alert[data-number="%d"] .owner`, number), "needy")
	}
	tab.sees(`.place[data-number="10"]`, "free")
	tab.sees("#banner.alert", "#26 Unfair's Forgotten Ciphers – it strikes in 40 s")
	tab.sees("#banner.alert", "2 more")
	tab.sees("#solved", "0/25")

	alert("")
	tab.sees("#banner.hint", "Type !1 view")
	tab.await(`() => document.querySelectorAll(".place").length === 4`)
	tab.checkLayout(30)
}

func TestBrowserLeavesAStrikesGlowOnItsModule(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	channel, tab := watchStaged(t, 30)
	// Without an end, a glow is still there however slow the test is.
	evaluateIn[bool](tab, `{ const animate = Element.prototype.animate; Element.prototype.animate = function (frames) { return animate.call(this, frames, 1e9); }; true }`)
	channel.changeBomb(func(b *scene.Bomb) { b.Modules[3].Strikes = 1 })
	tab.sees(`.place[data-number="4"] .strike-count`, "✖")
	channel.changeBomb(func(b *scene.Bomb) { b.Modules[19].Attention = 1 })
	tab.sees(`.place[data-number="20"]`, "free")
	glowing := evaluateIn[[]string](tab, `[...document.querySelectorAll("[data-number]")].filter(e => e.getAnimations().length).map(e => e.dataset.number)`)
	if !slices.Equal(glowing, []string{"4"}) {
		t.Errorf("the modules %q glow, after a strike on 4", glowing)
	}
}

func TestBrowserShowsAPracticeBombsSteps(t *testing.T) {
	t.Parallel()
	channel, tab := watchStaged(t, 1)
	for _, size := range []int{1, 9} {
		channel.start(size)
		channel.changeBomb(func(b *scene.Bomb) {
			b.Mode, b.CountsUp, b.Clock = "practice", true, 12*time.Second
			b.Checklist = &scene.Checklist{Module: 1, Steps: []scene.Step{{Name: "k", Done: true, Value: "715"}, {Name: "alpha"}, {Name: "beta"}}}
		})
		tab.sees("#solved", fmt.Sprint("0/", size))
		tab.sees(".step.done", "✔k715")
		tab.sees(".step.next", "alpha")
		tab.sees("#checklist", "1 of 3 done")
		tab.sees("#status", "practice")
		tab.await(`() => document.querySelector("#clock").ariaLabel === "00:12"`)
		tab.checkLayout(size)
	}
	channel.changeBomb(func(b *scene.Bomb) { b.Outcome, b.Checklist = "stopped", nil })
	tab.sees("#between.stopped #outcome", "Stopped")
	tab.hides("#checklist")
}

func TestBrowserShowsTeams(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	channel, tab := watchStaged(t, 101)
	health := func(good, evil int, outcome string) {
		channel.changeBomb(func(b *scene.Bomb) {
			b.Mode, b.Outcome, b.Teams = "vs", outcome, []scene.Team{{Name: "good", Health: good, Start: 60}, {Name: "evil", Health: evil, Start: 60}}
			b.Modules[0].Owner, b.Modules[0].Team, b.Modules[50].Owner, b.Modules[50].Team = "alice", "good", "bob", "evil"
		})
	}
	health(35, 20, "")
	tab.sees(".team", "★ good35")
	tab.sees(".team", "▼ evil20")
	tab.sees(`.place[data-number="1"] .owner`, "★ alice")
	tab.sees(`.tile[data-number="51"] .owner`, "▼ bob")
	tab.checkLayout(101)
	health(0, 20, "won")
	tab.sees("#outcome", "evil wins")
	health(20, 20, "defused")
	tab.sees("#outcome", "A draw")
	health(35, 20, "exploded")
	tab.sees("#outcome", "Boom!")
	channel.changeBomb(func(b *scene.Bomb) { b.Clock = 0 })
	tab.sees("#outcome", "good wins")
}

func TestBrowserBringsARevivedBombBack(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	channel, tab := watchStaged(t, 2)
	const paused = `document.querySelector(".picture svg").animationsPaused()`
	channel.change(func(sc *scene.Scene) {
		sc.Bomb.Outcome, sc.Top = "exploded", []record.Standing{{Rank: 1, Credit: record.Credit{Points: -4}}}
	})
	tab.sees("#outcome", "Boom!")
	tab.await("() => " + paused)
	tab.misses("-4")
	channel.changeBomb(func(b *scene.Bomb) { b.Outcome, b.Paused = "", "A mod revived it." })
	tab.sees("#banner.paused", "A mod revived it.")
	tab.hides("#between")
	tab.await("() => !" + paused)
}

// textFaults lists the names that are clipped, the feed's lines that are partly out of sight, and the bars that start a line.
const textFaults = `document.fonts.ready.then(() => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)))).then(() => {
	const box = e => e.getBoundingClientRect(), feed = box(document.querySelector("#scroll"));
	const all = selector => [...document.querySelectorAll(selector)].filter(e => e.checkVisibility());
	const lines = all("#feed li").filter(e => box(e).left < feed.right);
	return [
		...all(".name.cut").map(e => "clipped: " + e.textContent),
		...lines.filter(e => box(e).top < feed.top - 1 || box(e).bottom > feed.bottom + 1).map(e => "cut off: " + e.textContent),
		...all(".bar").filter(e => e.textContent && box(e).left - box(e.closest("li")).left < 20).map(e => "a lone bar: " + e.closest("li").textContent),
		...(lines.length ? [] : ["no line shows"]),
	];
})`

func TestBrowserShowsWholeNamesAndLines(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	channel, tab := watchStaged(t, 101)
	for length := 24; length < 48; length += 3 {
		last := fmt.Sprint("line of ", length)
		channel.change(func(sc *scene.Scene) {
			sc.Feed = nil
			for i := range 3 {
				field := strings.Repeat("a bc ", 20)[:length+i] + "d"
				text := "#1 Wires: " + strings.Repeat(field+" | ", 8) + last
				sc.Feed = append(sc.Feed, scene.FeedLine{Serial: uint64(length + i), Title: "#1 Wires", Text: text})
			}
		})
		tab.sees("#feed li", last)
		if faults := evaluateIn[[]string](tab, textFaults); len(faults) > 0 {
			t.Fatalf("%q", faults)
		}
	}
}

func TestBrowserFitsAPhone(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	channel, tab := watchStaged(t, 2)
	inBrowser(tab, chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile))
	for _, size := range []int{1, 11, 101} {
		channel.start(size)
		tab.sees(".phone #solved", fmt.Sprint("0/", size))
		tab.await(`() => document.querySelector("#clock").getBoundingClientRect().bottom < 300 &&
			[...document.querySelectorAll("#banner, #clock, #edgework, .place, .tile, #activity")]
				.map(e => e.getBoundingClientRect()).every(box => box.left >= 0 && box.right <= 390)`)
	}
}

func TestBrowserTakesCustomCSS(t *testing.T) {
	t.Parallel()
	_, tab := watchStaged(t, 1)
	evaluateIn[bool](tab, `document.head.append(Object.assign(document.createElement("style"), {textContent: "#banner { display: none }"})); true`)
	tab.hides("#banner")
}

func TestBrowserLoadsManyOverlaysAndSaysWhenThereAreTooMany(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	_, tab := watchStaged(t, 1)
	// Under its own policy the overlay cannot hold frames, so each gets a window.
	evaluateIn[bool](tab, `window.others = Array.from({length: 6}, () => open("/overlay?sound=0")); true`)
	tab.await(`() => others.every(other => other.document.querySelector("#solved")?.textContent)`)
	evaluateIn[bool](tab, `window.sockets = Array.from({length: 25}, () => new WebSocket("ws://" + location.host + "/overlay/events"));
		Promise.all(sockets.map(socket => new Promise(resolve => socket.onmessage = resolve))).then(() => !!(window.last = open("/overlay?sound=0")))`)
	tab.await(`() => last.document.querySelector("#banner")?.textContent.includes("32 overlays are open")`)
	evaluateIn[bool](tab, `sockets[0].close(); true`)
	tab.await(`() => last.document.querySelector("#solved").textContent`)
}
