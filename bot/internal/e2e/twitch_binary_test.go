package e2e

import (
	"encoding/pem"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	tmi "github.com/gempir/go-twitch-irc/v4"

	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/modules"
	"defusebot/modules/omegadestroyer"
)

// machine is a streamer's machine, whose config leads to a stand-in on loopback.
type machine struct {
	chatRoom
	server *twitchtest.Server
	config string
	// token is DEFUSEBOT_TOKEN.
	token string
}

func newMachine(t *testing.T, listen func(testing.TB) *twitchtest.Server) *machine {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot press Ctrl-C on Windows")
	}
	t.Parallel()
	server, dir := listen(t), t.TempDir()
	config := fmt.Sprintf("data_dir = %q\n[overlay]\nlisten = ''\n[twitch]\nclient_id = %q\nirc_url = %q\nauth_url = %q\n",
		dir, twitchtest.ClientID, server.IRCURL, server.AuthURL)
	return &machine{chatRoom: chatRoom{t, server.Channel("chan")}, server: server, config: saveConfig(dir, config)}
}

// botProcess is the real binary.
type botProcess struct {
	t        *testing.T
	command  *exec.Cmd
	out, log screen
}

func (s *machine) start(args ...string) *botProcess {
	s.t.Helper()
	p := &botProcess{t: s.t, command: binaryCommand(s.t, append(args, "--config", s.config)...)}
	p.command.Env = append(p.command.Env, "DEFUSEBOT_TOKEN="+s.token)
	if certificate := s.server.Certificate; certificate != nil {
		path := filepath.Join(p.command.Dir, "stand-in.pem")
		if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Raw}), 0o600); err != nil {
			s.t.Fatal(err)
		}
		p.command.Env = append(p.command.Env, "SSL_CERT_FILE="+path)
	}
	p.command.Stdin, p.command.Stdout, p.command.Stderr = strings.NewReader("twitch.tv/Chan\r\n"), &p.out, &p.log
	if err := p.command.Start(); err != nil {
		s.t.Fatal(err)
	}
	return p
}

// run starts the bot, and waits until it is in #chan.
func (s *machine) run() *botProcess {
	s.t.Helper()
	p := s.start("run", "--channel", "#Chan")
	p.await("in chat channel=chan")
	return p
}

func (p *botProcess) await(text string) {
	p.t.Helper()
	for start := time.Now(); !strings.Contains(p.out.String()+p.log.String(), text); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			p.t.Fatalf("the terminal does not show %q:\n%s%s", text, &p.out, &p.log)
		}
	}
}

// wantExit returns the last line of the log.
func (p *botProcess) wantExit(status int) string {
	p.t.Helper()
	defer time.AfterFunc(patience, func() { _ = p.command.Process.Kill() }).Stop()
	err := p.command.Wait()
	if shown := p.out.String() + p.log.String(); p.command.ProcessState.ExitCode() != status || strings.Contains(shown, twitchtest.TokenPrefix) {
		p.t.Fatalf("ended with %v, want status %d and no token in:\n%s", err, status, shown)
	}
	log := strings.TrimSpace(p.log.String())
	return log[strings.LastIndexByte(log, '\n')+1:]
}

func (p *botProcess) pressCtrlC() {
	p.t.Helper()
	if err := p.command.Process.Signal(os.Interrupt); err != nil {
		p.t.Fatal(err)
	}
	p.wantExit(0)
}

// joinAsViewer connects go-twitch-irc's own client, which passes on the bot's replies.
func (s *machine) joinAsViewer(login string) (viewer *tmi.Client, next func() string) {
	viewer = tmi.NewClient(login, "oauth:"+s.server.Token(login))
	viewer.IrcAddress, viewer.TLS = strings.TrimPrefix(s.server.IRCURL, "irc://"), false
	replies := make(chan string, 100)
	viewer.OnRoomStateMessage(func(tmi.RoomStateMessage) { replies <- "joined" })
	viewer.OnPrivateMessage(func(m tmi.PrivateMessage) {
		for reply := range strings.SplitSeq(strings.TrimSuffix(m.Message, " \u034f"), " || ") {
			replies <- reply
		}
	})
	viewer.Join("chan")
	go func() { _ = viewer.Connect() }()
	s.t.Cleanup(func() { _ = viewer.Disconnect() })
	next = func() string {
		s.t.Helper()
		select {
		case reply := <-replies:
			s.t.Log(reply)
			return reply
		case <-time.After(patience):
			s.t.Fatal("chat has gone quiet")
			return ""
		}
	}
	next()
	return viewer, next
}

func TestTwitchViewerDefusesOmegaDestroyer(t *testing.T) {
	onlyIfLong(t)
	s := newMachine(t, twitchtest.Listen)
	s.token = "oauth:" + s.server.Token(twitchtest.Bot)
	bot := s.run()
	s.chat.SetBadge("alice", "moderator")
	viewer, next := s.joinAsViewer("alice")
	viewer.Say("chan", "!run omegadestroyer seed 1")

	var sight modules.Sight
	reply := next()
	for ; !strings.Contains(reply, "solved"); reply = next() {
		display, isDisplay := strings.CutPrefix(reply, "#1 OmegaDestroyer: ")
		if strings.HasPrefix(reply, "Strike") {
			t.Fatal("the manual's answer struck")
		}
		// On a busy machine the time of a submission can pass before it arrives.
		move := "view"
		if isDisplay {
			sight.Displays = append(sight.Displays, display)
			move = omegadestroyer.Kind.Player(sight).Right
		}
		if move != "" {
			viewer.Say("chan", "!1 "+move)
		}
	}
	wantPhrases(t, reply, "#1 OmegaDestroyer solved by alice (+40)")
	wantPhrases(t, next(), "Bomb defused")

	bot.pressCtrlC()
	if log := bot.log.String(); strings.Contains(log, "WRN") || strings.Contains(log, "ERR") {
		t.Errorf("the log is not clean:\n%s", log)
	}
}

func TestTwitchOverTLS(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux does SSL_CERT_FILE make the binary trust the stand-in")
	}
	s := newMachine(t, twitchtest.ListenTLS)
	s.token = s.server.Token(twitchtest.Bot)
	bot := s.run()
	s.ask("chan", "!run wires", "Bomb started")
	bot.pressCtrlC()
	s.await("The bomb is saved")
}

func TestTwitchRejectedTokenEndsWithOneLine(t *testing.T) {
	s := newMachine(t, twitchtest.Listen)
	s.token = twitchtest.TokenPrefix + "stale"
	bot := s.start("run", "--channel", "chan")
	last := bot.wantExit(1)
	wantPhrases(t, last, "DEFUSEBOT_TOKEN was rejected", "run defusebot login")
	if all := bot.out.String() + bot.log.String(); all != last+"\n" || s.server.Counts().Dials > 0 {
		t.Errorf("after %+v the terminal shows:\n%s", s.server.Counts(), all)
	}
}

func TestTwitchMissingChannelEndsWithOneLine(t *testing.T) {
	bot := newMachine(t, twitchtest.Listen).start("run")
	if last := bot.wantExit(2); !strings.Contains(last, "--channel NAME") || bot.log.String() != last+"\n" {
		t.Errorf("the log is:\n%s", &bot.log)
	}
}

func TestTwitchFromLoginToRevocationAndBack(t *testing.T) {
	onlyIfLong(t)
	s := newMachine(t, twitchtest.Listen)
	logIn := func() {
		login := s.start("login")
		login.await(twitchtest.UserCode)
		s.server.Approve()
		login.wantExit(0)
		login.await("Logged in as bombbot")
	}
	logIn()
	bot := s.run()
	s.ask("chan", "!run wires maze", "Bomb started")
	s.ask("alice", "!2 claim", "is yours")

	s.server.Revoke()
	s.server.Drop()
	wantPhrases(t, bot.wantExit(1), "defusebot: ", "revoked: run defusebot login")
	wantPhrases(t, s.start("run", "--channel", "chan").wantExit(1), "revoked: run defusebot login")

	logIn()
	bot = s.run()
	s.await("the bot has restarted")
	s.ask("bob", "!bomb resume", "Bomb resumed by bob")
	s.ask("bob", "!claims", "alice")
	bot.pressCtrlC()
}

func TestTwitchDeniedLoginEndsWithOneLine(t *testing.T) {
	s := newMachine(t, twitchtest.Listen)
	s.server.Deny()
	wantPhrases(t, s.start("login").wantExit(1), "denied: run defusebot login again")
}

func TestTwitchDoubleClickListensWithNoAccount(t *testing.T) {
	s := newMachine(t, twitchtest.Listen)
	bot := s.start()
	bot.await("Listening only")
	bot.await("in chat channel=chan")
	s.chat.Say("alice", "!run")
	bot.await("[#chan] Bomb started")
	bot.pressCtrlC()
}
