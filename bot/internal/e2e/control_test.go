package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"defusebot/bot/internal/twitch/twitchtest"
)

// controlRoom is the real binary after a double-click, whose config only leads to a stand-in.
type controlRoom struct {
	*servedBot
	chatRoom
	server *twitchtest.Server
	config string
	// url has the key.
	url string
}

func newControlRoom(t *testing.T) *controlRoom {
	server := twitchtest.Listen(t)
	c := &controlRoom{servedBot: newServedBot(t), chatRoom: chatRoom{t, server.Channel("chan")}, server: server}
	c.settings = fmt.Sprintf("[twitch]\nirc_url = %q\nauth_url = %q\n", server.IRCURL, server.AuthURL)
	return c
}

func (c *controlRoom) doubleClick() {
	c.t.Helper()
	c.config = saveConfig(c.t.TempDir(), fmt.Sprintf("data_dir = '%s'\n[overlay]\nlisten = %q\n%s", c.dataDir, c.address, c.settings))
	c.launch(binaryCommand(c.t, "--config", c.config))
	c.url = strings.TrimPrefix(c.servedBot.await("Control room: http://"), "Control room: ")
	c.address = strings.Split(c.url, "/")[2]
}

// press waits for an enabled button or link with that text, and presses it.
func (tab *browserTab) press(within, text string) {
	tab.Helper()
	tab.await(`(within, text) => {
		const found = [...document.querySelectorAll(within + " :is(button, a, summary)")].find(e => e.checkVisibility() && !e.disabled && e.textContent === text);
		if (document.readyState !== "complete" || !found || found.closest("[aria-busy]")) return false;
		found.focus();
		setTimeout(() => found.click());
		return true;
	}`, within, text)
}

// follow is press for what opens another page.
func (tab *browserTab) follow(within, text, path string) {
	tab.Helper()
	tab.press(within, text)
	for start := time.Now(); time.Since(start) < patience; time.Sleep(20 * time.Millisecond) {
		// The script fails while one page gives way to the next.
		if at, _ := chromedp.Run(tab.ctx, chromedp.Evaluate[string](`document.readyState === "complete" ? location.pathname : ""`)); at == path {
			return
		}
	}
	tab.Fatalf("%q did not lead to %s:\n%s", text, path, evaluateIn[string](tab, "document.body.innerText"))
}

func (tab *browserTab) fill(selector, text string) {
	tab.Helper()
	tab.await(`(selector, text) => { const field = document.querySelector(selector); if (field) field.value = text; return !!field }`, selector, text)
}

func (tab *browserTab) holds(selector, text string) {
	tab.Helper()
	tab.await(`(selector, text) => document.querySelector(selector)?.value === text`, selector, text)
}

// fits checks that the page needs no sideways scrolling in a dock. With DEFUSEBOT_SCREENSHOTS
// set to a folder, it also saves the page there at two widths.
func (tab *browserTab) fits(name string) {
	tab.Helper()
	if dir := os.Getenv("DEFUSEBOT_SCREENSHOTS"); dir != "" {
		for _, width := range []int64{1280, 400} {
			inBrowser(tab, chromedp.EmulateViewport(width, 720))
			picture := inBrowser(tab, chromedp.FullScreenshot(100))
			must(0, os.WriteFile(filepath.Join(dir, fmt.Sprintf("%d-%s.png", width, name)), picture, 0o600))
		}
	}
	if width := evaluateIn[int](tab, "document.documentElement.scrollWidth"); width > 400 {
		tab.Errorf("%s is %d px wide", name, width)
	}
}

func (c *controlRoom) openDock() *browserTab {
	tab := newBrowserTab(c.t)
	inBrowser(tab, chromedp.EmulateViewport(400, 720))
	inBrowser(tab, chromedp.Navigate(c.url))
	if address := evaluateIn[string](tab, "location.href"); strings.Contains(address, "key") {
		c.t.Errorf("the address bar keeps %s", address)
	}
	return tab
}

func TestBrowserGoesFromAnEmptyFolderToAnswersInChat(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	c := newControlRoom(t)
	c.doubleClick()
	written, tab := readFile(c.config), c.openDock()
	tab.fill("#channel-name", "my channel")
	tab.press("#live", "Go live")
	tab.sees("#live output", "twitch.tv/NAME")
	tab.holds("#channel-name", "my channel")
	tab.fits("welcome")
	tab.fill("#channel-name", " https://www.twitch.tv/Chan ")
	tab.follow("#live", "Go live", "/control/setup")
	tab.sees("#where", "on the air, listening")
	tab.sees("#obs", "http://"+c.address+"/overlay")
	c.chat.Say("chan", "!run starter")
	c.servedBot.await("[#chan] Bomb started")

	tab.fill("#client-id", "wrong")
	tab.press("#login", "Get a code")
	tab.sees("#login output", "knows no application")
	tab.holds("#client-id", "wrong")
	tab.fits("application")
	tab.fill("#client-id", twitchtest.ClientID+" ")
	tab.press("#login", "Get a code")
	tab.sees(".code", twitchtest.UserCode)
	tab.fits("code")
	c.server.Approve()
	tab.sees("#speaks", "/mod "+twitchtest.Bot)
	tab.sees("#where", "answering in chat")
	c.ask("alice", "!1 claim", "is yours")
	tab.fits("speaks")

	tab.follow("nav", "Health", "/control/health")
	tab.sees("#health-chan", "of 20 messages")
	tab.press("#health-chan", "Say hello")
	tab.sees("#toast", "Twitch took the message")
	c.chatRoom.await("Hello!")
	tab.fits("health")
	if readFile(c.config) != written {
		t.Errorf("the config was rewritten:\n%s", readFile(c.config))
	}

	// The next double-click asks nothing, and a login that has died meanwhile needs no terminal.
	c.kill()
	tab.sees("#away", "The bot is away")
	tab.fits("away")
	c.server.Revoke()
	c.doubleClick()
	tab.sees("#health-chan", "login no longer works")
	tab.follow("nav", "Set-up", "/control/setup")
	tab.holds("#client-id", twitchtest.ClientID)
	tab.fits("expired")
	tab.press("#logout", "Log out, and only listen")
	tab.press("#ask", "Log out, and only listen")
	tab.sees("#where", "on the air, listening")
}

func TestBrowserRunsABombFromTheDock(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	c := newControlRoom(t)
	c.settings += "channels = ['chan']\n"
	c.chat.SetBadge(twitchtest.Bot, "moderator")
	c.server.LogIn(c.dataDir)
	c.doubleClick()
	tab, told := c.openDock(), c.chatRoom.await
	confirm := func(within, button string) {
		t.Helper()
		tab.press(within, button)
		tab.press("#ask", button)
	}
	tab.fits("empty")

	tab.follow("nav", "Bombs", "/control/bombs")
	tab.fill("[name=wires]", "2")
	tab.fill("[name=maze]", "1")
	tab.fill("[name=time]", "soon")
	tab.fill("#builder [name=name]", "zen")
	tab.press("#builder", "Save as a mission")
	tab.sees(".options output", "with its unit")
	tab.fill("[name=time]", "20m")
	tab.press("#builder", "Save as a mission")
	tab.sees("#builder output", "This must be a word that means nothing else")
	tab.fits("builder")
	tab.fill("#builder [name=name]", "Friday")
	tab.press("#builder", "Save as a mission")
	tab.follow("#mission-friday", "Start", "/control")
	wantPhrases(t, told("Bomb started"), "3 modules", "20:00")

	c.ask("alice", "!1 claim", "is yours")
	c.ask("bob", "!notes1 <b>k</b> is 3", "saved")
	c.ask("troll", "!q !2 cut 1", "queued")
	tab.sees("#module-1-1", "alice")
	tab.sees("#notes", "<b>k</b> is 3")
	tab.sees("#queue", "!2 cut 1")
	tab.fits("show")
	tab.press("#bomb", "Pause")
	told("Bomb paused by chan")
	tab.press("#bomb", "Resume")
	told("Bomb resumed by chan")
	tab.press("#bomb", "+5 min")
	told("added by chan")
	confirm("#module-1-1", "Unclaim")
	tab.sees("#module-1-1", "free")
	confirm("#module-1-3", "Solve")
	told("#3 Maze")
	confirm("#player-"+twitchtest.UserID("troll"), "Bench")
	tab.sees("#benched", "troll")
	tab.fill("#bench [aria-label]", "who?!x")
	confirm("#bench", "Bench")
	tab.sees("#bench output", "That needs a Twitch login")
	tab.holds("#bench [aria-label]", "who?!x")
	tab.fits("refusal")
	tab.press("#benched", "Let back in")
	tab.hides("#benched")
	confirm("#notes", "Clear")
	tab.sees("#notes", "Chat has written none")
	confirm("#module-1-2", "Reset")
	wantPhrases(t, told("#2 Wires"), "reset", "chan")
	c.ask("chan", "!bomb add strike", "trike")
	tab.press("#bomb", "Take back a strike")
	tab.sees("#bomb", "Strikes 0/3")
	confirm("#bomb", "End bomb")
	told("Bomb exploded")
	tab.sees("#next", "Next bomb")
	tab.fits("exploded")
	tab.press("#bomb", "Revive")
	tab.sees("#bomb .state", "paused")
	tab.sees("#toast", "revived")
	if page := evaluateIn[string](tab, "document.body.innerText"); strings.Contains(page, "seed") {
		t.Errorf("the dock shows a live bomb's seed:\n%s", page)
	}

	// A yes to a question about one bomb spares the next.
	tab.press("#bomb", "End bomb")
	tab.sees("#ask", "End bomb 1?")
	tab.fits("question")
	c.ask("chan", "!bomb explode", "Bomb exploded")
	c.ask("chan", "!run friday", "Bomb started")
	tab.sees("#bomb", "Bomb 2")
	tab.press("#ask", "End bomb")
	tab.sees("#toast", "nothing was done")
	tab.sees("#bomb", "live")

	tab.follow("nav", "Settings", "/control/settings")
	tab.fill("#value-claim_limit", "many")
	tab.press("#setting-claim_limit", "Set")
	tab.sees("#setting-claim_limit output", "This must be a whole number")
	tab.holds("#value-claim_limit[aria-invalid]", "many")
	tab.fits("settings")
	if said := c.replies(); slices.ContainsFunc(said, func(reply string) bool { return strings.Contains(reply, "whole number") }) {
		t.Errorf("chat got the dock's refusal: %q", said)
	}
	tab.fill("#value-claim_limit", "5")
	tab.press("#setting-claim_limit", "Set")
	told("claim_limit")
	tab.press("#setting-claim_limit", "Default")
	tab.holds("#value-claim_limit", "2")
}
