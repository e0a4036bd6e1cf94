package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/commands"
	"defusebot/config"
	"defusebot/modules/catalog"
)

// sampleArguments complete the commands that take some.
var sampleArguments = map[commands.Name]string{
	commands.Run: "wires maze seed 3", commands.Find: "wires", commands.Manuals: "simon says", commands.ExplainLast: "1",
	commands.Move: "cut 1", commands.ClaimAny: "all", commands.FindClaim: "the button", commands.Claims: "alice",
	commands.Enqueue: "x !1 cut 1", commands.Call: "!2", commands.CallAll: "!2", commands.CallNow: "!2", commands.Unqueue: "!2",
	commands.Vote: "yes", commands.Practice: "stop", commands.Check: "answer cut 1", commands.Hint: "answer", commands.Join: "good",
	commands.Rank: "alice", commands.Assign: "alice", commands.AddTime: "1m 30s", commands.RemoveTime: "1m", commands.SetTime: "9m",
	commands.AddStrike: "1", commands.RemoveStrike: "1", commands.SetStrikeLimit: "5", commands.Bench: "alice 10m",
	commands.Unbench: "carol", commands.BonusScore: "alice -5", commands.ResetUser: "alice", commands.Set: "claim_limit 3",
	commands.ClearDesk: "alice", commands.Forget: "alice", commands.ForgetMe: "yes", commands.NewSeason: "yes", commands.Solo: "knob", commands.My: "view",
}

// sampleLines has every spelling of a command, with arguments that it accepts.
func sampleLines(spec *commands.Spec) (lines []string) {
	if spec.Name == commands.Move {
		return []string{"!1 " + sampleArguments[spec.Name]}
	}
	for _, spelling := range append([]string{string(spec.Name)}, spec.Aliases...) {
		lines = append(lines, strings.TrimSpace("!"+spelling+" "+sampleArguments[spec.Name]))
	}
	for spelling := range spec.Shortcuts {
		lines = append(lines, "!"+spelling)
	}
	for _, spelling := range spec.Numbered {
		lines = append(lines, strings.Join(strings.Fields("!"+spelling+" "+sampleArguments[spec.Name]+" 1 3"), " "))
	}
	return lines
}

// asTyped is a line with what phones and chat clients add. Mentions and emotes come off
// earlier, in TestTwitchMentionsAndEmotesChangeNoCommand.
func asTyped(line string) []string {
	commas := strings.ReplaceAll(line, " ", ", ")
	return []string{
		line + ".", line + "!!", line + "?", line + "…", line + ",", line + " .", line + " \u034f", line + ". \U000e0000",
		commas, strings.ReplaceAll(line, " ", "、 "), width.Widen.String(line) + "。", strings.ToUpper(commas) + "?!",
	}
}

func TestPunctuationChangesNoCommand(t *testing.T) {
	for _, spec := range commands.Table() {
		for _, line := range sampleLines(spec) {
			want := commands.ParseChain(line)
			if want[0].Problem != "" && spec.Name != commands.NotesAppend || want[0].Name != spec.Name && spec.Name != commands.My {
				t.Errorf("%q parses as %+v", line, want)
			}
			for _, typed := range asTyped(line) {
				got := commands.ParseChain(typed)
				// The game reads the commas of "!run", and a module those of its moves.
				for i := range got {
					got[i].Text = strings.ReplaceAll(got[i].Text, ",", "")
				}
				if !slices.Equal(got, want) {
					t.Errorf("%q parses as %+v, and the clean line as %+v", typed, got, want)
				}
			}
		}
	}
}

// TestPunctuationChangesNoMove plays each kind twice, once with every line as people type it.
func TestPunctuationChangesNoMove(t *testing.T) {
	for _, kind := range catalog.Kinds() {
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			clean, typed := newTable(t, config.Default()), newTable(t, config.Default())
			defer clean.close()
			defer typed.close()
			for seed := range len(asTyped("")) {
				c, run := &crowd{}, fmt.Sprintf("!run %s wires*2 time 9m seed %d", kind.ID, seed)
				c.Read(clean.say(run)...)
				typed.say(run)
				for lines := 0; c.Result == "" && lines < 60; lines++ {
					number, advice := c.Advice()
					line := scriptLine(number, advice.Right)
					variant := line
					if author, command, isChat := strings.Cut(line, ": "); isChat {
						variant = author + ": " + asTyped(command)[seed]
					}
					want := clean.say(line)
					if got := typed.say(variant); !slices.Equal(got, want) {
						t.Fatalf("%q is answered with %q, and the clean line with %q", variant, got, want)
					}
					c.Read(want...)
				}
				clean.say("!bomb explode")
				typed.say("!bomb explode")
			}
		})
	}
}

// TestNoChangeIgnoresAnExtraWord expects a command that changes the game to be refused, or
// to do something else, when a word follows it.
func TestNoChangeIgnoresAnExtraWord(t *testing.T) {
	setUps := map[commands.Name][]string{
		commands.Run: nil, commands.Revive: {"!run wires", "!bomb explode"}, commands.Resume: {"!run wires", "!bomb pause"},
		commands.Practice: {"!run wires practice seed 1"}, commands.Check: {"!run wires practice seed 1"}, commands.Hint: {"!run wires practice seed 1"},
		commands.Join: {"!run wires vs seed 1"}, commands.Vote: {"!run wires seed 1", "bob: !vote detonate"},
	}
	busy := []string{
		"!run wires*3 button seed 1", "alice: !2 cut 2", "!1 claim", "!3 claim", "bob: !1 take", "!q !2 cut 1", "!4 hold", "!4 release 7", "!bench carol",
	}
	play := func(setUp []string, line string) string {
		tb := newTable(t, config.Default())
		defer tb.close()
		for _, earlier := range setUp {
			tb.say(earlier)
		}
		return strings.Join(tb.say(line), "\n")
	}
	for _, spec := range commands.Table() {
		setUp, special := setUps[spec.Name]
		asks := (spec.Lenient || spec.Asks) || slices.Contains([]commands.Name{commands.Claims, commands.Rank, commands.ExplainLast, commands.ClearDesk}, spec.Name)
		// A note takes any word as its text.
		if asks || spec.Name == commands.Notes || spec.Name == commands.NotesAppend {
			continue
		} else if !special {
			setUp = busy
		}
		for _, line := range sampleLines(spec) {
			if clean := play(setUp, line); clean == play(setUp, line+" qzx") {
				t.Errorf("%q ignores an extra word: %s", line, clean)
			}
		}
	}
}

func TestTwitchMentionsAndEmotesChangeNoCommand(t *testing.T) {
	for _, spec := range commands.Table() {
		// A note keeps its emotes.
		if spec.Name == commands.Notes || spec.Name == commands.NotesAppend {
			continue
		}
		for _, line := range sampleLines(spec) {
			mention := "@" + twitchtest.Bot + ", "
			start := len(mention + line + " ")
			raw := fmt.Sprintf("@emotes=425618:%d-%d;user-id=7 :ana!ana@ana.tmi.twitch.tv PRIVMSG #chan :%s%s LUL", start, start+2, mention, line)
			if got := heard([]byte(raw)); got.EmoteMove || !slices.Equal(commands.ParseChain(got.Text), commands.ParseChain(line)) {
				t.Errorf("%q is heard as %+v", raw, got)
			}
		}
	}
}
