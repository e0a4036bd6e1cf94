package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/config"
	"defusebot/modules/catalog"
)

func TestAForgottenViewerIsInNoPartOrPage(t *testing.T) {
	t.Parallel()
	for _, bomb := range []string{"welcome", "wires*3 vs", "wires*2 party", "wires practice"} {
		tb := newDeskTable(t, 1)
		playSolo(tb, "Zelda", "unfair-cipher")
		for range 2 {
			tb.say("@Zelda: !run " + bomb + " seed 1")
			for _, line := range []string{"!1 claim", "!1 cut 2", "1", "!4 cut 2", "!4 cut 1", "!2 view all", "!2 unclaim", "!notes1 mine", "!q !3 cut 1", "!3 take", "!vote detonate", "!1 cut 1"} {
				tb.say("Zelda: " + line)
			}
			tb.say("ben: !notes2 thanks zelda")
			tb.say("/wait 2m")
			tb.say("@Zelda: !bomb add time 1m")
			tb.say("Zelda: !forgetme")
			tb.say("@Zelda: !bomb explode")
		}
		tb.say("Zelda: !forgetme yes")
		tb.session.Flush()
		found := fmt.Sprintf("%s", must(tb.store.Load("console")).Parts)
		for _, path := range []string{"/", "/c/console/state.json", "/c/console/leaderboard", "/c/console/bombs/1", "/c/console/bombs/2"} {
			found += tb.page(path)
		}
		found += fmt.Sprint(must(tb.store.Bomb("console", 1)), must(tb.store.Bomb("console", 2)), tb.say("ben: !records"), tb.say("ben: !top today"))
		if at := strings.Index(strings.ToLower(found), "zelda"); at >= 0 {
			t.Errorf("after %s there is %s", bomb, found[max(at-150, 0):at+20])
		}
		wantPhrases(t, tb.page("/c/console/leaderboard"), "!forgetme")
		tb.restart()
		tb.close()
	}
}

func TestAChannelThatRunsItselfIsSilentInAnEmptyRoom(t *testing.T) {
	withBot(t, func(t *testing.T, r *twitchRig) {
		r.config.Game.Rotation, r.config.Game.NextBombAfter, r.config.Game.IdleEnd = config.Rotation{"party", "3 easy needy", "pressure"}, 2*time.Minute, 15*time.Minute
		r.start()
		for i, visit := range []string{"1", "!1 claim", ""} {
			r.pass(30 * time.Minute)
			said := strings.Join(r.replies(), "\n")
			if strings.Count(said, "Bomb started") != 1 {
				t.Fatalf("before visit %d the bot says:\n%s", i+1, said)
			}
			if _, announcement, _ := strings.Cut(said, "Bomb started"); strings.Count(announcement, "\n") > 3 {
				t.Errorf("the announcement goes on:\n%s", announcement)
			}
			r.pass(3 * time.Hour)
			r.server.Drop()
			r.pass(time.Hour)
			r.finish()
			r.start()
			r.pass(210 * time.Minute)
			if said := r.replies(); said != nil || r.overlay().Bomb.Outcome != "" {
				t.Fatalf("in an empty room the bot says %q", said)
			}
			r.chat.Say("ana", visit)
		}
	})
}

func TestIdleEndOutlastsARestartAndOffDoes(t *testing.T) {
	withBot(t, func(t *testing.T, r *twitchRig) {
		r.config.Game.IdleEnd = 15 * time.Minute
		r.start()
		r.ask("chan", "!run omega", "Bomb started")
		r.ask("chan", "!bench ana 10m", "benched")
		r.finish()
		r.pass(8 * time.Hour)
		r.start()
		r.ask("ana", "!bomb", "paused")
		r.pass(15 * time.Minute)
		r.await("nobody was playing")

		r.ask("chan", "!run omega", "Bomb started")
		r.ask("chan", "!bomb off", "switched off")
		r.finish()
		r.start()
		r.chat.Say("chan", "!help")
		r.pass(time.Hour)
		if said, sc := r.replies(), r.overlay(); said != nil || !sc.Off || sc.Bomb != nil || sc.Feed != nil {
			t.Errorf("while off the bot says %q, and shows %+v", said, sc)
		}
		r.chat.SetBadge("helper", "bot-badge")
		r.ask("chan", "!bomb on", "switched on")
		r.chat.Say("helper", "!edgework")
		r.ask("ana", "BombBot: !modules", "Modules")
		r.ask("ana", "bombbot, !unsolved", "Unsolved")
		if said := fmt.Sprint(r.replies()); strings.Contains(said, "Edgework") {
			t.Errorf("a bot is answered with %s", said)
		}
	})
}

func TestWhateverCanBeSavedOrPutInARotationCanStart(t *testing.T) {
	t.Parallel()
	c := newControlRoom(t)
	c.doubleClick()
	client, random := c.streamer(), rand.New(rand.NewPCG(26, 1))
	c.fetch(client, "/control/play", "x=1", http.StatusOK)
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	post := func(path string, form url.Values) bool {
		response := must(client.PostForm("http://"+c.address+path, form))
		defer response.Body.Close()
		return response.StatusCode == http.StatusOK
	}
	saved := 0
	for i := range longOr(600, 120) {
		name := pick(fmt.Sprint("m", i), fmt.Sprint("m", i), fmt.Sprint("m", i), fmt.Sprint("m", i), "default", "easy", "3x")
		form := url.Values{"name": {name}, "mode": {pick("", "", "zen", "timemode", "practice", "vs", "party", "solo")}, "time": {pick("", "", "", "5m", "25h")}, "strikes": {pick("", "", "", "2")}}
		for range 1 + random.IntN(3) {
			form.Set(catalog.Kinds()[random.IntN(len(catalog.Kinds()))].ID, pick("1", "1", "1", "2", "60", "2-"))
		}
		post("/control/end", nil)
		starts := post("/control/bomb", form)
		post("/control/end", nil)
		if !post("/control/mission", form) {
			continue
		}
		saved++
		if !starts || name == "default" || !post("/control/command", url.Values{"command": {"run"}, "word": {name}}) {
			t.Fatalf("%v is saved, but cannot start", form)
		}
	}
	tb := newTable(t, config.Default())
	defer tb.close()
	tb.say("!bomb set next_bomb_after 1s")
	for range longOr(2000, 300) {
		entry := pick("0", "1", "11", "101", "102", "party", "bosses") + " " + pick("", "easy", "hard", "mods", "vanilla", "needy", "zen") + " " + pick("", "", "needy", "medium", "3")
		if strings.HasPrefix(tb.say("!bomb set rotation " + entry)[0], "Setting changed") {
			tb.expect("/wait 1s", "Bomb started", "!bomb explode", "Bomb exploded")
		}
	}
	if saved < 10 {
		t.Errorf("only %d missions were saved", saved)
	}
}

func TestASavedMissionThatCannotStartIsSkippedAndReported(t *testing.T) {
	t.Parallel()
	c := newControlRoom(t)
	c.settings += "channels = ['chan']\n"
	c.server.LogIn(c.dataDir)
	must(0, os.WriteFile(filepath.Join(c.dataDir, "control.toml"), []byte("[[mission]]\nname = 'party'\nmodules = ['maze']\ntime = '9m0s'\nmode = 'zen'\n"+
		"[[mission]]\nname = 'broken'\nmodules = ['wires*1', 'knob*1']\nmode = 'practice'\n"), 0o600))
	c.doubleClick()
	awaitJoin(t, c.chat)
	wantPhrases(t, c.fetch(c.streamer(), "/control/bombs", "", http.StatusOK), "It cannot start: a practice bomb can have no needy module")
	c.ask("chan", "!bomb set rotation broken party", "the mission broken cannot start")
	c.ask("chan", "!run party", "#1 Maze | zen")

	cfg := config.Default()
	cfg.AddMission(catalog.Mission{Name: "broken", Modules: []string{"wires", "knob"}, Mode: "practice"})
	cfg.Game.Rotation, cfg.Game.NextBombAfter = config.Rotation{"broken", "starter"}, time.Minute
	tb := newTable(t, cfg)
	defer tb.close()
	wantPhrases(t, fmt.Sprint(tb.say("/wait 1m")), "Mission broken is skipped", "Bomb started: 3 modules")
	tb.expect("ana: !1 claim", "is yours", "/wait 4m", "01:00 left")
}

// doubleClick presses a button twice at one place, with the page refreshed in between.
func (tab *browserTab) doubleClick(within, text string) {
	tab.Helper()
	tab.await(`(within, text) => {
		const found = [...document.querySelectorAll(within + " button")].find(e => e.checkVisibility() && !e.disabled && e.textContent === text);
		if (document.readyState !== "complete" || !found || found.closest("[aria-busy]")) return false;
		found.scrollIntoView({block: "center"});
		const box = found.getBoundingClientRect();
		window.aim = [box.x + box.width / 2, box.y + box.height / 2];
		return true;
	}`, within, text)
	at := evaluateIn[[]float64](tab, "window.aim")
	for count := range 2 {
		inBrowser(tab, chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(count+1)))
		time.Sleep(80 * time.Millisecond)
	}
}

func TestBrowserDoubleClicksEveryButtonAndSeesOneAction(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	c := newControlRoom(t)
	c.settings += "channels = ['chan']\n"
	c.chat.SetBadge(twitchtest.Bot, "moderator")
	c.server.LogIn(c.dataDir)
	c.doubleClick()
	tab := c.openDock()
	tab.prepare(`{ const send = fetch; window.fetch = (path, options) => { if (options?.method === "POST") sessionStorage.posts = Number(sessionStorage.posts ?? 0) + 1; return send(path, options) } }`)
	inBrowser(tab, chromedp.Reload())
	posts := 0
	once := func(within, button string) {
		t.Helper()
		tab.doubleClick(within, button)
		if evaluateIn[bool](tab, `Boolean(document.querySelector("#ask")?.open)`) {
			tab.doubleClick("#ask", button)
		}
		posts++
		tab.await(`count => sessionStorage.posts === count && !document.querySelector("[aria-busy]")`, fmt.Sprint(posts))
	}
	awaitJoin(t, c.chat)
	once("#party", "Start a party")
	once("#bomb", "Pause")
	once("#bomb", "Resume")
	once("#bomb", "Stop party")
	c.ask("chan", "!run wires*4 seed 1 strikes 9", "4 modules")
	for _, line := range []string{"ana: !1 claim", "ana: !1 cut 2", "ben: !2 cut 2", "cat: !q !3 cut 2", "dan: !q !4 cut 3", "eve: !q !2 cut 3", "fay: !q !2 cut 4", "ana: !notes1 k", "ana: !solo wires", "gus: !vote detonate"} {
		viewer, text, _ := strings.Cut(line, ": ")
		c.chat.Say(viewer, text)
	}
	tab.sees("#vote", "Detonate")

	// A question is asked again if its subject has changed.
	tab.press("#notes", "Clear")
	tab.sees("#ask", "It reads: k")
	c.ask("ana", "!notes1 the password", "saved")
	tab.press("#ask", "Clear")
	tab.sees("#ask", "It reads: the password")
	tab.press("#ask", "Cancel")

	tab.press("#desks", "Desks: 1")
	for _, button := range [][2]string{
		{"#vote", "Call off"}, {"#bomb", "+1 min"}, {"#bomb", "+5 min"}, {"#bomb", "Take back a strike"}, {"#queue", "Call next"}, {"#queue", "Drop"}, {"#queue", "Drop all"},
		{"#notes", "Clear"}, {"#module-2-1", "Unclaim"}, {"#module-2-1", "Reset"}, {"#module-2-1", "Solve"}, {"#desks", "Clear"}, {"#players", "Bench 10 min"}, {"#players", "Bench"},
		{"#benched", "Let back in"}, {"#switch", "Switch off"}, {"#off", "Switch on"}, {"#bomb", "End bomb"}, {"#bomb", "Take back a strike"}, {"#bomb", "Revive"}, {"#bomb", "End bomb"},
		{"#mission", "Start"},
	} {
		once(button[0], button[1])
	}
	tab.sees("#benched", "for good")
	tab.fits("season")
	once("#bomb", "End bomb")
	c.ask("chan", "!bomb set next_bomb_after 15m", "Setting changed")
	c.ask("chan", "!bomb set next_bomb_after 30m", "30m")
	tab.await(`() => /in (29|30):/.test(document.querySelector("#countdown")?.textContent)`)
	once("#countdown", "Call it off")

	tab.follow("nav", "Bombs", "/control/bombs")
	tab.fill("[name=wires]", "20")
	tab.fill("#builder [name=name]", "big")
	tab.follow("nav", "Settings", "/control/settings")
	tab.holds("#value-idle_end", "never")
	tab.holds("#value-rotation", "none")
	tab.fill("#value-claim_limit", "7")
	tab.fill("#value-disabled_commands", "top, 1 claim")
	once("#setting-disabled_commands", "Set")
	tab.sees("#setting-claim_limit", "unsaved")
	tab.hides("#setting-disabled_commands .unsaved-mark")
	tab.fits("unsaved")
	once("#setting-disabled_commands", "Default")
	once("#season", "New season")
	tab.follow("nav", "Bombs", "/control/bombs")
	once("#builder", "Save as a mission")
	tab.sees("#mission-big", "20:00, 3 strikes. A mod can start it")
	tab.press("#builder", "Clear")
	tab.press("#mission-big", "Edit")
	tab.holds("[name=wires]", "20")
	tab.fill("[name=wires]", "2")
	once("#builder", "Save as a mission")
	tab.sees("#mission-big", "Anyone can start it")
	tab.fits("missions")
	once("#mission-big", "Delete")
	once("#builder", "Start this bomb")
	tab.follow("nav", "Health", "/control/health")
	once("#health", "Say hello")
	once("#backup", "Save a backup")
	tab.follow("nav", "Set-up", "/control/setup")
	once("#answer", "Log out, and only listen")
}

func TestBrowserSeesEachErrorLeaveWithItsCause(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	c := newControlRoom(t)
	c.settings += "channels = ['chan']\n"
	c.server.LogIn(c.dataDir)
	c.doubleClick()
	tab := c.openDock()
	awaitJoin(t, c.chat)
	c.ask("chan", "!run wires", "Bomb started")
	c.chat.SetMode("emote-only", 1)
	tab.sees("#link", "emote-only")
	tab.press("#bomb", "Pause")
	tab.sees("#paused", "cannot hear or speak")
	tab.fill("#bench [aria-label]", "who?!x")
	tab.press("#bench", "Bench")
	tab.press("#ask", "Bench")
	tab.sees("#bench output", "That needs a Twitch login")
	tab.misses("!bench")
	evaluateIn[bool](tab, `document.querySelector("#bench [aria-label]").dispatchEvent(new Event("input", {bubbles: true}))`)
	tab.hides("output")
	tab.press("#bomb", "Resume")
	tab.sees("#bomb output", "stays paused")
	c.chat.SetMode("emote-only", 0)
	tab.hides("output")

	tab.follow("nav", "Health", "/control/health")
	c.chat.SetMode("emote-only", 1)
	tab.press("#health", "Say hello")
	tab.sees("#health output", "emote-only")
	c.chat.SetMode("emote-only", 0)
	tab.sees("#health .badge.good", "answering in chat")
	tab.hides("output")

	// OBS shows a dock that could not connect as a page of its own, with a link to try again.
	dock := newBrowserTab(t)
	inBrowser(dock, chromedp.Navigate("data:text/html,<p><a href='"+c.url+"'>retry</a>"))
	dock.follow("p", "retry", "/control")
	dock.press("#enter", "Open the control room")
	for start := time.Now(); time.Since(start) < patience; time.Sleep(20 * time.Millisecond) {
		if title, _ := chromedp.Run(dock.ctx, chromedp.Evaluate[string]("document.title")); strings.HasPrefix(title, "Show") {
			break
		}
	}
	dock.sees("#bomb", "Bomb 1")

	second := binaryCommand(t, "--config", saveConfig(t.TempDir(), fmt.Sprintf("data_dir = '%s'\n[overlay]\nlisten = %q\n%s", c.dataDir, c.address, c.settings)))
	wantPhrases(t, string(must(second.Output())), "already running", c.url)
}

func TestNoSettingFromChatLocksModsOut(t *testing.T) {
	tb := newTwitchTable(t, config.Default())
	defer tb.close()
	for _, setting := range []string{"ignored_users bob", "ignored_users nightbot, console", "disabled_commands !bomb set"} {
		tb.expect("@bob: !bomb set "+setting, "only the broadcaster can set it")
	}
	tb.expect("@bob: !bomb set ignored_users ana", "Setting changed", "!bomb set ignored_users bob", "Setting changed")
}

func TestABombThatNobodyHasPlayedGivesWayToAParty(t *testing.T) {
	tb := newTwitchTable(t, config.Default())
	defer tb.close()
	tb.expect("!bomb set next_bomb_after 2m", "Setting changed", "/wait 2m", "Bomb started", "ana: !run starter", "already live", "ana: !party", "Question 1",
		"ana: !party stop", "Bomb ended", "/wait 2m", "Bomb started", "ben: !4 claim", "is yours", "ana: !party", "already live")
}
