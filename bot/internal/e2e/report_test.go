package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"defusebot/bot/internal/twitch/twitchtest"
)

func TestABombsPageLetsAPlayerFindTheirMistake(t *testing.T) {
	c := newControlRoom(t)
	c.settings += "channels = ['chan']\n"
	c.chat.SetBadge(twitchtest.Bot, "moderator")
	c.server.LogIn(c.dataDir)
	c.doubleClick()
	c.fetch(c.streamer(), "/control/command", "command=run&word=maze+button+wire-sequence+ufc+morse+strikes+20+seed+5", http.StatusOK)
	c.chatRoom.await("Bomb started")
	c.chat.SetBadge("mo", "moderator")
	for _, frequency := range []string{"505", "515", "522", "535", "552", "542", "545"} {
		c.chat.Say("mo", "!5 tx "+frequency)
	}
	c.ask("mo", "!bomb remove strike", "Strike removed")
	c.chat.Say("mo", "!4 press outer; inner")
	stinks := c.chat.Say("mo", "!4 submit STINKS")
	c.ask("mo", "!bomb explode", "Bomb exploded")
	page := func() string { return c.fetch(&http.Client{}, "/c/chan/bombs/1", "", http.StatusOK) }
	wantPhrases(t, page(), "STINKS", `id="strike-5-1"`, `id="strike-5-7"`, "taken back by a mod", "<dt>Page 4</dt>",
		">!1 move drddddl<", ">!2 hold<", ">!3 cut 5 6 down<", ">!4 submit reason<")
	_, ciphers, _ := strings.Cut(page(), `id="module-4"`)
	if strikes, _, _ := strings.Cut(ciphers, "The puzzle as it ended"); strings.Contains(strikes, "<details open><summary>The working") {
		t.Error("a strike's working is open, though the same follows under the four pages")
	}

	c.chat.Delete(stinks)
	if explained := c.ask("mo", "!4 explain", "strikes, latest first"); strings.Contains(strings.ToUpper(explained+page()), "STINKS") {
		t.Errorf("the deleted word is on the page, or in %q", explained)
	}
}

func TestAReleasedVersionsReportStillOpens(t *testing.T) {
	b := newServedBot(t, "play")
	b.must(os.WriteFile(filepath.Join(b.dataDir, "play.db"), []byte(readFile("../../testdata/released/v1.db")), 0o600))
	b.start()
	wantPhrases(t, b.fetch("/c/console/bombs/1"), "#1 Wires", `<code class="wrong">cut 2</code>`, "<dt>Answer</dt>", "</html>")
}

func TestOnlyAFinishedBombWithAMoveAndNoLiveTwinHasAPage(t *testing.T) {
	t.Parallel()
	b := servedPlay(t)
	hasPage := func(bomb int, want bool) {
		t.Helper()
		page, listed := b.fetch(fmt.Sprint("/c/console/bombs/", bomb)), b.fetch("/c/console/leaderboard")
		if strings.Contains(page, "| seed ") != want || want && !strings.Contains(listed, fmt.Sprint("bombs/", bomb)) {
			t.Errorf("bomb %d should have a page: %v\n%s", bomb, want, page)
		}
	}
	b.replaceBomb("wires seed 1")
	hasPage(1, false)
	b.say("!1 cut 2")
	b.say("!bomb explode")
	b.await("Bomb exploded")
	hasPage(2, true)
	b.say("!bomb revive")
	b.await("Bomb revived")
	hasPage(2, false)
	b.replaceBomb("wires seed 1")
	hasPage(2, false)
	b.replaceBomb("wires seed 2")
	hasPage(2, true)
}
