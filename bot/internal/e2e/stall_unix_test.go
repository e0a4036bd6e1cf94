//go:build unix

package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"defusebot/bot/internal/twitch/twitchtest"
)

func (p *botProcess) signal(signal syscall.Signal) {
	p.t.Helper()
	if err := p.command.Process.Signal(signal); err != nil {
		p.t.Fatal(err)
	}
}

func TestTwitchBombOutlastsAStoppedProcess(t *testing.T) {
	onlyIfLong(t)
	s := newMachine(t, twitchtest.Listen)
	s.token = s.server.Token(twitchtest.Bot)
	bot := s.run()
	s.ask("chan", "!run wires time 6s", "Bomb started")
	// The clock starts only once the bot knows that its announcement has arrived.
	for running := false; !running; {
		running = !strings.Contains(s.ask("chan", "!bomb", "Bomb: "), "00:06")
	}
	bot.signal(syscall.SIGSTOP)
	time.Sleep(7 * time.Second)
	bot.signal(syscall.SIGCONT)
	wantPhrases(t, s.await("Bomb "), "Bomb resumed")
	bot.pressCtrlC()
}

func TestTwitchUnreadOutputHoldsUpNoGame(t *testing.T) {
	s := newMachine(t, twitchtest.Listen)
	unread, pipe, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = unread.Close(), pipe.Close() }()
	bot := &botProcess{t: t, command: binaryCommand(t, "run", "--channel", "chan", "--config", s.config)}
	bot.command.Stdout, bot.command.Stderr = pipe, &bot.log
	if err := bot.command.Start(); err != nil {
		t.Fatal(err)
	}
	bot.await("in chat")
	for range 2000 {
		s.chat.Say("chan", "!help")
	}
	// A channel's inbox is smaller, so this is heard only if the game has gone on.
	s.server.Drop()
	bot.await("Twitch closed the connection")
	bot.pressCtrlC()
}

func TestAScriptStopsWithinAWait(t *testing.T) {
	bot := &botProcess{t: t, command: binaryCommand(t, "play", "--script")}
	bot.command.Stdin, bot.command.Stdout = strings.NewReader("!run omega*101 zen\n/wait 1000h\n"), &bot.out
	if err := bot.command.Start(); err != nil {
		t.Fatal(err)
	}
	bot.await("> /wait")
	bot.signal(syscall.SIGTERM)
	bot.wantExit(0)
}

func TestAConfigBesideTheProgramIsReadAndNamed(t *testing.T) {
	command, dir := binaryCommand(t, "play"), must(filepath.EvalSymlinks(t.TempDir()))
	config := saveConfig(dir, fmt.Sprintf("data_dir = %q\n[overlay]\nlisten = ''\n", dir))
	beside := filepath.Join(dir, "defusebot")
	linkErr := os.Link(command.Path, beside)
	command.Path = beside
	out, _, _ := finish(t, command, "")
	wantPhrases(t, out, "Config: "+config)
	if _, err := os.Stat(filepath.Join(dir, "play.db")); errors.Join(linkErr, err) != nil {
		t.Error(linkErr, err)
	}
}
