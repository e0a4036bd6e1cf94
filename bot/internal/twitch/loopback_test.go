package twitch_test

import (
	"context"
	"crypto/x509"
	"strings"
	"testing"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/bot/internal/twitch/twitchtest"
)

// echo repeats each command in chat, and passes on the news of the link.
type echo struct {
	game
	speaker chat.Speaker
	links   chan chat.Link
}

func (e *echo) Heard(line chat.Line) {
	e.speaker.Say([]chat.Reply{{Text: "heard " + line.Text, Priority: chat.Answer}}, "")
}

func (e *echo) Linked(link chat.Link) { e.links <- link }

// connect runs a client over a real socket, and returns the first news of its link.
func connect(t *testing.T, server *twitchtest.Server, roots *x509.CertPool) chat.Link {
	options := server.AuthOptions(t.TempDir())
	options.Token = server.Token(twitchtest.Bot)
	account, err := auth.Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	client := twitch.New(twitch.Options{URL: server.IRCURL, Channels: []string{"Chan"}, Account: account})
	client.Trust(roots)
	listener := &echo{speaker: client.Speaker("chan"), links: make(chan chat.Link, 100)}
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- client.Run(ctx, map[string]chat.Listener{"chan": listener}) }()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return <-listener.links
}

func TestChatsOverRealSockets(t *testing.T) {
	for name, listen := range map[string]func(testing.TB) *twitchtest.Server{"plain": twitchtest.Listen, "TLS": twitchtest.ListenTLS} {
		t.Run(name, func(t *testing.T) {
			server, roots := listen(t), x509.NewCertPool()
			if server.Certificate != nil {
				roots.AddCert(server.Certificate)
			}
			channel := server.Channel("chan")
			if link := connect(t, server, roots); !link.Up {
				t.Fatalf("the link is %+v", link)
			}
			channel.Say("alice", "!1 view")
			channel.Await("heard !1 view")
		})
	}
}

func TestSendsNoTokenToAnUntrustedServer(t *testing.T) {
	server := twitchtest.ListenTLS(t)
	link := connect(t, server, x509.NewCertPool())
	if link.Up || !strings.Contains(link.Detail, "certificate") || server.Counts().Logins != 0 {
		t.Errorf("the link is %+v after %+v", link, server.Counts())
	}
}

func TestRefusesAnAddressThatIsNotIRC(t *testing.T) {
	for _, address := range []string{"", "127.0.0.1:0", "http://127.0.0.1:0", "irc://"} {
		client := twitch.New(twitch.Options{URL: address, Dial: twitchtest.New(t).Dial})
		if err := client.Run(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "twitch.irc_url") {
			t.Errorf("%q: %v", address, err)
		}
	}
}

func (*echo) MayAnswer([]byte) bool { return false }
