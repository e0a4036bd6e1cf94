package e2e

import (
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"defusebot/bot/internal/store"
	"defusebot/bot/internal/twitch/twitchtest"
)

// fetch is a GET or, with a form, a POST. It checks the status, and returns the body.
func (c *controlRoom) fetch(client *http.Client, path, form string, status int) string {
	c.t.Helper()
	request := must(http.NewRequest(http.MethodGet, "http://"+c.address+path, nil))
	if form != "" {
		request = must(http.NewRequest(http.MethodPost, "http://"+c.address+path, strings.NewReader(form)))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response := must(client.Do(request))
	defer response.Body.Close()
	body := string(must(io.ReadAll(response.Body)))
	if response.StatusCode != status {
		c.t.Fatalf("%s %s: status %d, want %d:\n%s", path, form, response.StatusCode, status, body)
	}
	return body
}

// streamer is a client that has opened the printed address.
func (c *controlRoom) streamer() *http.Client {
	client := &http.Client{Jar: must(cookiejar.New(nil))}
	c.fetch(client, must(url.Parse(c.url)).RequestURI(), "", http.StatusOK)
	return client
}

func TestControlRoomKeepsItsKeyAndTokenFromLogsAndPages(t *testing.T) {
	t.Parallel()
	c := newControlRoom(t)
	c.server.LogIn(c.dataDir)
	c.doubleClick()
	streamer, stranger := c.streamer(), &http.Client{}
	c.fetch(stranger, "/control/live", "name=other", http.StatusForbidden)
	c.fetch(streamer, "/control/live", "name=chan", http.StatusOK)
	c.fetch(stranger, "/control/command", "command=run&word=classic", http.StatusForbidden)
	c.fetch(streamer, "/control/command", "command=run&word=starter", http.StatusOK)
	wantPhrases(t, c.chatRoom.await("Bomb started"), "3 modules")

	var shown strings.Builder
	for _, path := range []string{"/", "/help", "/overlay", "/c/chan/state.json", "/c/chan/leaderboard"} {
		shown.WriteString(c.fetch(stranger, path, "", http.StatusOK))
	}
	for _, path := range []string{"", "/bombs", "/settings", "/health", "/setup", "/backup"} {
		shown.WriteString(c.fetch(streamer, "/control"+path, "", http.StatusOK))
	}
	c.kill()
	wantPhrases(t, c.log.String(), "in chat")
	for _, secret := range []string{must(url.Parse(c.url)).Query().Get("key"), twitchtest.TokenPrefix} {
		if strings.Contains(shown.String()+c.log.String(), secret) {
			t.Errorf("%s is in a page, the backup or the log", secret)
		}
	}
}

func TestControlRoomPlaysHereThenGoesLiveAndRemembers(t *testing.T) {
	t.Parallel()
	c := newControlRoom(t)
	c.doubleClick()
	streamer := c.streamer()
	wantPhrases(t, c.fetch(streamer, "/control/play", "-", http.StatusOK), `"/play"`)
	c.servedBot.await("Bomb started")
	// The bomb that greets a new player gives way to a party.
	c.fetch(streamer, "/control/command", "command=party", http.StatusOK)
	c.servedBot.await("Question 1")
	c.fetch(streamer, "/control/mission", "name=duo&wires=2&mode=zen", http.StatusOK)
	for form, want := range map[string]string{
		"name=duo&maze=1":                "already",
		"name=two+words&maze=1":          "one word",
		"name=big&maze=99&wires=9":       "101",
		"name=z&maze=1&mode=zen&time=5m": `"field":"time"`,
		"name=default&maze=1":            "another name",
		"name=none":                      "at least one",
		"name=x&maze=-1":                 `"field":"maze"`,
	} {
		wantPhrases(t, c.fetch(streamer, "/control/mission", form, http.StatusUnprocessableEntity), want)
	}
	c.fetch(streamer, "/control/live", "name=typo", http.StatusOK)
	c.fetch(streamer, "/control/live", "name=chan", http.StatusOK)

	c.kill()
	c.doubleClick()
	c.fetch(streamer, "/control/command", "channel=chan&command=run&word=duo", http.StatusOK)
	c.servedBot.await("[#chan] Bomb started: 2 modules")
	c.fetch(streamer, "/control/command", "command=bomb+set&word=rotation+duo", http.StatusOK)
	wantPhrases(t, c.fetch(streamer, "/control/mission/delete", "name=duo", http.StatusUnprocessableEntity), "Rotation")
	c.fetch(streamer, "/control/command", "command=bomb+set&word=rotation+default", http.StatusOK)
	c.fetch(streamer, "/control/mission/delete", "name=duo", http.StatusOK)
	if page := c.fetch(streamer, "/control/bombs", "", http.StatusOK); strings.Contains(page, "duo") {
		t.Error("the deleted mission is still listed")
	}

	path := filepath.Join(t.TempDir(), "backup.db")
	must(0, os.WriteFile(path, []byte(c.fetch(streamer, "/control/backup", "", http.StatusOK)), 0o600))
	backup := must(store.Open(path, 1))
	defer backup.Close()
	if saved := must(backup.Load("chan")); saved.Clock.Bomb != 1 {
		t.Errorf("the backup has bomb %d", saved.Clock.Bomb)
	}

	// The streamer's own config wins.
	c.kill()
	c.settings += "channels = ['mine']\n"
	c.doubleClick()
	wantPhrases(t, c.fetch(streamer, "/control/setup", "", http.StatusOK), "#mine")
	wantPhrases(t, c.fetch(streamer, "/control/live", "name=chan", http.StatusUnprocessableEntity), "from the config")
}

func TestControlRoomNamesWhatKeepsItFromGoingLive(t *testing.T) {
	t.Parallel()
	// goLive returns the page of set-up that follows.
	goLive := func(c *controlRoom) string {
		c.doubleClick()
		streamer := c.streamer()
		c.fetch(streamer, "/control/live", "name=chan", http.StatusOK)
		return c.fetch(streamer, "/control/setup", "", http.StatusOK)
	}
	t.Run("offline with a saved login", func(t *testing.T) {
		c := newControlRoom(t)
		c.server.LogIn(c.dataDir)
		c.server.SetOffline(true)
		c.server.SetAuthDown(true)
		wantPhrases(t, goLive(c), "The bot has a login")
	})
	t.Run("a login service that hangs", func(t *testing.T) {
		c := newControlRoom(t)
		c.server.LogIn(c.dataDir)
		silent := must(net.Listen("tcp", "127.0.0.1:0"))
		defer silent.Close()
		c.settings = strings.Replace(c.settings, c.server.AuthURL, "http://"+silent.Addr().String(), 1)
		wantPhrases(t, goLive(c), "waiting for Twitch to check its login")
	})
	t.Run("a damaged database", func(t *testing.T) {
		c := newControlRoom(t)
		must(0, os.WriteFile(filepath.Join(c.dataDir, "defusebot.db"), []byte(strings.Repeat("junk", 5000)), 0o600))
		wantPhrases(t, goLive(c), "damaged", "afresh")
	})
}
