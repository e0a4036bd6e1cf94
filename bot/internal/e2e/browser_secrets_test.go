package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"defusebot/modules/catalog"
)

// TestNoRouteGivesAwayARunningBomb learns a bomb's secrets from its page once it
// has ended, and looks for them in all that was served until then.
func TestNoRouteGivesAwayARunningBomb(t *testing.T) {
	t.Parallel()
	const seed = "8317406529174063"
	b := servedPlay(t)
	// A word that is served with another bomb too, such as "large", tells nothing of this one.
	common := servedWhileRunning(b, 2, "1")
	served := servedWhileRunning(b, 3, seed)

	// A bomb with no move has no page.
	b.say("!4 cut 1")
	b.say("!bomb explode")
	b.await("Bomb exploded")
	report := b.fetch("/c/console/bombs/3")
	if !strings.Contains(report, "seed "+seed) {
		t.Errorf("the finished bomb's page lacks its seed:\n%s", report)
	}
	secrets := slices.DeleteFunc(secretsIn(report), func(secret string) bool { return holdsWord(common, secret) })
	answers := strings.ToUpper(strings.Join(secrets, " "))
	if !regexp.MustCompile(`\b\d{8}\b`).MatchString(answers) || !regexp.MustCompile(`\b[A-Z]{6}\b`).MatchString(answers) {
		t.Errorf("OmegaDestroyer's password or Forgotten Ciphers' word is not among the secrets %q", secrets)
	}
	for _, secret := range append(secrets, seed) {
		if holdsWord(served, secret) {
			t.Errorf("%s was served while the bomb ran", secret)
		}
	}
}

// servedWhileRunning starts a bomb of every kind, and gathers its events and every
// route while a viewer gives each module a large place.
func servedWhileRunning(b *servedBot, bomb int, seed string) string {
	var ids []string
	for _, kind := range catalog.Kinds() {
		ids = append(ids, kind.ID)
	}
	events := b.get("/overlay/events")
	b.replaceBomb(strings.Join(ids, " ") + " seed " + seed)
	var served strings.Builder
	for number := 1; number <= len(ids); number++ {
		b.say(fmt.Sprintf("alice: !%d view", number))
		b.say(fmt.Sprintf("alice: !%d explain", number))
		b.await(fmt.Sprintf("#%d is explained once", number))
		served.WriteString(b.fetch("/c/console/state.json"))
	}
	for _, path := range []string{
		"/", "/help", "/healthz", "/overlay", "/c/console", "/c/console/leaderboard", fmt.Sprint("/c/console/bombs/", bomb),
	} {
		served.WriteString(b.fetch(path))
	}

	last := "end of bomb " + fmt.Sprint(bomb)
	b.say("!notes1 " + last)
	for lines := bufio.NewReader(events); !strings.Contains(served.String(), last); {
		line, err := lines.ReadString('\n')
		b.must(err)
		served.WriteString(line)
	}
	return served.String()
}

// secretsIn returns what is too long to turn up by chance: the words and numbers of
// answers, and the long numbers of workings.
func secretsIn(report string) (secrets []string) {
	for _, answer := range regexp.MustCompile(`<dt>Answer</dt><dd>(.*?)</dd>`).FindAllStringSubmatch(report, -1) {
		secrets = append(secrets, regexp.MustCompile(`\w{5,}`).FindAllString(regexp.MustCompile(`<.*?>`).ReplaceAllString(answer[1], " "), -1)...)
	}
	return append(secrets, regexp.MustCompile(`\b\d{8,}\b`).FindAllString(report, -1)...)
}

func holdsWord(text, word string) bool {
	return regexp.MustCompile(`(?i)\b` + word + `\b`).MatchString(text)
}

func (b *servedBot) get(path string) io.Reader {
	b.Helper()
	response, err := (&http.Client{Timeout: patience}).Get("http://" + b.address + path)
	b.must(err)
	b.Cleanup(func() { response.Body.Close() })
	return response.Body
}

func (b *servedBot) fetch(path string) string {
	b.Helper()
	body, err := io.ReadAll(b.get(path))
	b.must(err)
	return string(body)
}
