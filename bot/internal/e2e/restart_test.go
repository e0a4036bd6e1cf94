package e2e

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"defusebot/config"
)

var (
	authors      = []string{"alice", "bob", "Carol", "@mia"}
	runArguments = []string{
		"welcome", "clearance", "classic timemode", "clearance-code button*2 forgotten-ciphers zen", "omegadestroyer*2 strikes 9", "7 strikes 9",
		"pressure strikes 9", "bosses vs", "ladder practice",
	}
	moduleCommands = []string{
		"view", "claim", "unclaim", "take", "mine", "cancel", "reset", "solve", "explain", "assign bob", "assign dave", "watch", "hold", "release 3",
		"canceltake", "votesolve", "voteunclaim", "history", "hint", "steps", "hold tl for 3 then press br",
	}
	bombCommands = []string{
		"!bomb", "!modules", "!claims", "!claimany", "!queue", "!call", "!callall", "!unq", "!cancel", "!stop", "!top", "!rank", "!rank bob",
		"!notes1", "!notes1 k=7", "!notes1append x=2", "!notes1clear", "!bomb pause", "!bomb resume", "!bomb resume",
		"!bomb add time 7s", "!bomb remove strike", "!callnow", "!unq all", "!vote detonate", "!vote yes", "!vote no", "!join", "!teams",
		"!bench bob 1m", "!unbench bob", "!bomb revive", "!bomb add strike", "!bomb set claim_limit 1", "!bomb set guard_rails true",
		"!bomb set guard_rails true", "!bomb set regular_solves 1", "!bonusscore alice 5",
	}
	waits = []string{"1ms", "700ms", "3s", "11s", "61s", "7m"}
)

// randomLine is mostly what a crowd that knows the manuals would type, so that games
// get far.
func randomLine(t *rapid.T, c *crowd) string {
	pick := func(from []string) string { return rapid.SampledFrom(from).Draw(t, "word") }
	if c.Modules == nil || c.Result != "" {
		return fmt.Sprintf("!run %s seed %d", pick(runArguments), rapid.Uint8().Draw(t, "seed"))
	}
	author, number := pick(authors), rapid.IntRange(1, len(c.Modules)).Draw(t, "module")
	advice := c.AdviceOn(number)
	switch rapid.IntRange(0, 11).Draw(t, "sort") {
	case 0, 1:
		return "/wait " + pick(waits)
	case 2, 3:
		return author + ": " + pick(bombCommands)
	case 4, 5:
		return fmt.Sprintf("%s: !%d %s", author, number, pick(moduleCommands))
	case 6:
		return fmt.Sprintf("%s: !%d %s", author, number, advice.Wrong)
	case 7:
		return fmt.Sprintf("%s: !q !%d %s", author, number, advice.Right)
	}
	return fmt.Sprintf("%s: !%d %s", author, number, advice.Right)
}

func TestRestartsChangeNoRandomGame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		tb, c := newTable(t, config.Default()), &crowd{}
		defer tb.close()
		for range longOr(150, 30) {
			c.Read(tb.say(randomLine(t, c))...)
			for i, s := range c.Modules {
				if s.Kind == nil {
					c.Read(tb.say(fmt.Sprintf("alice: !%d view", i+1))...)
				}
			}
		}
		tb.checkRestarts()
	})
}

func TestRestartsChangeNoTranscript(t *testing.T) {
	for _, path := range transcriptPaths(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			cfg, err := config.Load(strings.TrimSuffix(path, ".transcript") + ".toml")
			if errors.Is(err, fs.ErrNotExist) {
				cfg = config.Default()
			} else if err != nil {
				t.Fatal(err)
			}
			tb := newTable(t, cfg)
			defer tb.close()
			for _, line := range transcriptLines(path) {
				tb.say(line)
			}
			tb.checkRestarts()
		})
	}
}

func transcriptPaths(t *testing.T) (paths []string) {
	err := filepath.WalkDir("../../..", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Base(path) == ".git" && must(os.Stat(path)).IsDir() {
			return fs.SkipDir
		}
		if filepath.Ext(path) == ".transcript" {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil || paths == nil {
		t.Fatalf("found %d transcripts: %v", len(paths), err)
	}
	return paths
}

// transcriptLines are those that were typed.
func transcriptLines(path string) (lines []string) {
	for line := range strings.SplitSeq(readFile(path), "\n") {
		if typed, isInput := strings.CutPrefix(line, "> "); isInput && !strings.HasPrefix(typed, "# ") {
			lines = append(lines, typed)
		}
	}
	return lines
}
