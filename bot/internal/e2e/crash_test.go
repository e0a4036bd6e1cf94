package e2e

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/store"
	"defusebot/config"
)

func storingConfig(t testing.TB) (path, database string) {
	t.Helper()
	dir := t.TempDir()
	return saveConfig(dir, `data_dir = "data"`), filepath.Join(dir, "data", "play.db")
}

// stored is all that a data_dir holds of the console's game, but for its clock and for
// who works where. Those are saved every 5 s.
type stored struct {
	parts []record.Part
	top   []record.Standing
	// timeline is the finished bomb's, if there is one.
	timeline []record.Entry
}

func readStored(t *testing.T, db *store.Store) stored {
	t.Helper()
	saved, err := db.Load("console")
	if err != nil {
		t.Fatal(err)
	}
	s := stored{parts: slices.DeleteFunc(saved.Parts, func(p record.Part) bool { return p.Name == "work" })}
	s.top, err = db.Top("console", 10)
	if err != nil {
		t.Fatal(err)
	}
	report, err := db.Bomb("console", 1)
	if err != nil {
		t.Fatal(err)
	}
	if report != nil {
		// Each restart adds a resume.
		s.timeline = slices.DeleteFunc(report.Timeline, func(e record.Entry) bool { return strings.HasPrefix(e.Text, "Bomb resumed") })
	}
	return s
}

func (s stored) String() string { return fmt.Sprintf("%s\n%v\n%v", s.parts, s.top, s.timeline) }

func readDatabase(t *testing.T, path string) stored {
	t.Helper()
	db, err := store.Open(path, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	return readStored(t, db)
}

// TestKillLosesNothing kills the real binary 50 times in the course of one game. Each
// time the store must be exactly as an unbroken run has it after some line, no earlier
// than the last that was answered. The game goes on from that line.
func TestKillLosesNothing(t *testing.T) {
	t.Parallel()
	kills := longOr(50, 10)
	script, states := unbrokenGame(t)
	configPath, database := storingConfig(t)
	random, done := rand.New(rand.NewPCG(1, 2)), 0
	for kill := range kills {
		// The process has a few lines more than it is waited for, and is killed at work on them.
		waitFor := 1 + random.IntN(max((len(script)-done)/(kills-kill)/2, 1))
		given := script[done:min(done+waitFor+3, len(script)-(kills-kill))]
		answered := done + playUntilKilled(t, configPath, given, min(waitFor, len(given)))

		found := readDatabase(t, database).String()
		at := slices.Index(states[answered:done+len(given)+1], found)
		if at < 0 {
			t.Fatalf("kill %d, with %d lines answered: the store has\n%s\nwant\n%s", kill, answered, found, states[answered])
		}
		done = answered + at
	}
	runScript(t, configPath, append([]string{"passerby: !bomb resume"}, script[done:]...)...)
	if got, want := readDatabase(t, database), states[len(script)]; got.String() != want || got.timeline == nil {
		t.Errorf("the game ends with\n%s\nwant\n%s", got, want)
	}
}

// unbrokenGame has strikes, claims and notes, and no waits. It returns what is stored
// after each number of lines.
func unbrokenGame(t *testing.T) (script, states []string) {
	db := must(store.OpenMemory(1))
	defer func() { _ = db.Close() }()
	var log strings.Builder
	session := must(channel.Open(channel.Options{Name: "console", Config: config.Default(), Store: db, Log: zerolog.New(&log)}))
	states = []string{readStored(t, db).String()}
	c := &crowd{}
	say := func(line string) {
		for _, reply := range session.Hear(console.ParseLine(line)) {
			c.Read(reply.String())
		}
		if log.Len() > 0 || strings.HasPrefix(line, "/wait") {
			t.Fatalf("%q is a wait, or logged %q", line, &log)
		}
		script = append(script, line)
		states = append(states, readStored(t, db).String())
	}
	say("!run clearance-code wires*6 memory*12 simon-says*8 whos-on-first*8 wire-sequence*6 maze*4 strikes 99 seed 7")
	for c.Result == "" {
		number, advice := c.Advice()
		switch lines := len(script); {
		case lines%17 == 0 && advice.Wrong != "":
			say(scriptLine(number, advice.Wrong))
		case lines%17 == 5:
			say(scriptLine(number, "claim"))
		case lines%17 == 9:
			say(fmt.Sprintf("dave: !notes1 line %d", lines))
		default:
			say(scriptLine(number, advice.Right))
		}
	}
	return script, states
}

// playUntilKilled returns how many of the lines got as far as an answer.
func playUntilKilled(t *testing.T, configPath string, lines []string, waitFor int) (answered int) {
	command := binaryCommand(t, "play", "--script", "--config", configPath)
	in, err := command.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out, err := command.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	if _, err := io.WriteString(in, "passerby: !bomb resume\n"+strings.Join(lines, "\n")+"\n"); err != nil {
		t.Fatal(err)
	}
	// The resume is line 0.
	echoed := -1
	for output := bufio.NewScanner(out); output.Scan(); {
		if strings.HasPrefix(output.Text(), "> ") {
			echoed++
		} else {
			answered = max(echoed, 0)
		}
		if answered >= waitFor {
			_ = command.Process.Kill()
		}
	}
	if err := command.Wait(); err == nil || answered < waitFor {
		t.Fatalf("the process was not killed, but ended after %d lines: %v", answered, err)
	}
	return answered
}
