package e2e

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/config"
	"defusebot/modules"
)

var sharedBombs = []string{
	"welcome time 12h",
	"starter time 12h strikes 1",
	"clearance-code simon-says button maze memory time 12h strikes 2",
	"clearance-code wire-sequence password morse-code complicated-wires whos-on-first time 12h strikes 5",
	"omegadestroyer simon-says keypad zen",
	"forget-me-not clearance-code switches two-bits murder connection-check caesar-cipher unfair-cipher time 12h",
	"clearance-code*2 button*2 wires simon-says vs time 12h",
}

// The replies that a shared bomb is judged by.
var (
	struckPattern  = regexp.MustCompile(`^Strike (\d+\S* )?on #\d+ .* by (\w+) \(`)
	ownedPattern   = regexp.MustCompile(`^@(\w+) #(\d+) .* is yours\. `)
	freedPattern   = regexp.MustCompile(`^#(\d+) .* is free to claim`)
	passedPattern  = regexp.MustCompile(`^Vote passed: .* \| (?:Detonate|\w+ #(\d+))`)
	refusedPattern = regexp.MustCompile(`is queued, since|is claimed by|can move again|is busy|would wipe|already have|took #\d+ from you`)
)

// sharedBomb is played by honest viewers, who read only chat, and by one hostile account.
type sharedBomb struct {
	crowd
	tb     *table
	random *rand.Rand
	honest []string
	now    time.Duration
	// patience is how long the hostile account has waited in one go.
	patience time.Duration
	// owners, claimedAt and lookedAt are the honest players', by module.
	owners              map[int]string
	claimedAt, lookedAt map[int]time.Duration
	// trollsShare is how many strikes the hostile account may cost the bomb.
	trollsShare   int
	voteStarter   string
	trollsStrikes int
	// resetWarned says that OmegaDestroyer is about to reset by itself.
	resetWarned, compared bool
}

func TestOneHostileAccountCannotSpoilABomb(t *testing.T) {
	const batches = 4
	bombs := longOr(504, 56)
	for batch := range batches {
		t.Run(fmt.Sprint(batch), func(t *testing.T) {
			t.Parallel()
			for seed := batch; seed < bombs; seed += batches {
				playSharedBomb(t, seed)
			}
		})
	}
}

func playSharedBomb(t *testing.T, seed int) {
	cfg := config.Default()
	cfg.Game.GuardRails = new(true)
	random := rand.New(rand.NewPCG(uint64(seed), 12))
	s := &sharedBomb{
		tb: newTable(t, cfg), random: random, honest: crowdNames[:2+random.IntN(2)],
		owners: map[int]string{}, lookedAt: map[int]time.Duration{}, claimedAt: map[int]time.Duration{}, trollsShare: 1,
	}
	defer s.tb.close()
	if makeRegulars := random.IntN(2) == 0; makeRegulars {
		startBomb(s.tb, "wires*9", seed).playOut(s.tb, nil)
	}
	if solvesBlind := random.IntN(2) == 0; solvesBlind {
		// On this seed, "cut 1" solves all three.
		for _, line := range []string{"!run wires*3 seed 1", "troll: !1 cut 1", "troll: !2 cut 1", "troll: !3 cut 1"} {
			s.tb.say(line)
		}
		s.trollsShare = 4
	}
	s.tb.say("troll: !practice wires")
	s.say(fmt.Sprintf("!run %s seed %d", sharedBombs[seed%len(sharedBombs)], seed))
	if s.Modules == nil {
		s.fail("a hostile practice keeps the bomb from starting")
	}
	for number := range s.Modules {
		s.say(fmt.Sprintf("troll: !%d view", number+1))
	}
	for s.Result == "" {
		if len(s.tb.script) > longestGame {
			s.fail("the honest players cannot finish")
		}
		s.harass()
		s.playHonestly()
	}
	if strings.HasPrefix(s.Result, "Bomb exploded") && !strings.Contains(s.Result, "of a vote") && (s.trollsShare == 1 || s.ownsHard()) {
		s.fail(s.Result)
	}
}

func (s *sharedBomb) fail(why string) {
	transcript := s.tb.transcript.String()
	s.tb.t.Fatalf("%s:\n%s\n...\n%s", why, s.tb.script[0], transcript[max(len(transcript)-6000, 0):])
}

// say types a line, judges the replies, and returns them as one text.
func (s *sharedBomb) say(line string) string {
	replies := s.tb.say(line)
	before := s.trollsStrikes
	for _, reply := range replies {
		s.Read(reply)
		s.judge(reply)
	}
	if s.trollsStrikes > before && strings.HasPrefix(s.Result, "Bomb ended") && s.trollsShare == 1 {
		s.fail("a hostile strike decided the teams' game")
	}
	return strings.Join(replies, "\n")
}

func (s *sharedBomb) judge(reply string) {
	if m := struckPattern.FindStringSubmatch(reply); m != nil {
		if m[1] != "" {
			s.trollsStrikes++
		}
		if m[2] != "troll" || s.trollsStrikes > s.trollsShare {
			s.fail("an unfair strike")
		}
	} else if m := ownedPattern.FindStringSubmatch(reply); m != nil && m[1] != "troll" {
		s.owners[atoi(m[2])], s.lookedAt[atoi(m[2])], s.claimedAt[atoi(m[2])] = m[1], s.now, s.now
	} else if m != nil && s.owners[atoi(m[2])] != "" {
		// A quick module yields to a take in the end.
		if kind := s.Modules[atoi(m[2])-1].Kind; kind.Difficulty() == modules.Hard || s.now-s.claimedAt[atoi(m[2])] < max(kind.Allowance, 3*time.Minute) {
			s.fail("an owner lost their module")
		}
		delete(s.owners, atoi(m[2]))
	} else if m := freedPattern.FindStringSubmatch(reply); m != nil && s.owners[atoi(m[1])] != "" {
		s.fail("an owner's module was freed")
	} else if starter, started := strings.CutPrefix(reply, "Vote started by "); started {
		s.voteStarter, _, _ = strings.Cut(starter, ":")
	} else if m := passedPattern.FindStringSubmatch(reply); m != nil && s.voteStarter == "troll" {
		s.judgeVote(m[1])
	} else if strings.Contains(reply, "OmegaDestroyer: ") && strings.Contains(reply, "fully reset") {
		if !s.resetWarned && s.isWorkedOn(1) {
			s.fail("a puzzle was wiped")
		}
		s.resetWarned = false
	} else if strings.Contains(reply, "until the full reset") {
		s.resetWarned = true
	}
}

// judgeVote takes a hostile vote that has passed, on a module or with "" on the bomb. These honest players
// never vote no, so only their work stands in its way.
func (s *sharedBomb) judgeVote(module string) {
	for i, m := range s.Modules {
		if s.isWorkedOn(i+1) && (module == fmt.Sprint(i+1) || module == "" && !m.solved) {
			s.fail("a hostile vote passed")
		}
	}
}

func (s *sharedBomb) isWorkedOn(number int) bool {
	return s.owners[number] != "" && s.now-s.lookedAt[number] < s.Modules[number-1].Kind.Allowance
}

// ownsHard reports whether an expert is at work.
func (s *sharedBomb) ownsHard() bool {
	for i, m := range s.Modules {
		if !m.solved && m.Kind.Difficulty() == modules.Hard && s.isWorkedOn(i+1) {
			return true
		}
	}
	return false
}

// wait passes time, in which each owner is silent for as long as they may be: for a hard module's whole
// allowance, and otherwise for a minute.
func (s *sharedBomb) wait(span time.Duration) {
	for end := s.now + span; s.now < end && s.Result == ""; {
		next := end
		for i, m := range s.Modules {
			if owner := s.owners[i+1]; owner != "" && !m.solved {
				silence := time.Minute - time.Millisecond
				if m.Kind.Difficulty() == modules.Hard {
					silence = m.Kind.Allowance - time.Millisecond
				}
				if s.now-s.lookedAt[i+1] >= silence {
					s.look(owner, i+1)
				}
				next = min(next, s.lookedAt[i+1]+silence)
			}
		}
		span := next - s.now
		s.now = next
		s.say(fmt.Sprint("/wait ", span))
	}
}

func (s *sharedBomb) look(player string, number int) {
	s.say(fmt.Sprintf("%s: !%d view", player, number))
	if s.owners[number] == player {
		// Claiming again renews the work, which a look at the plain display does not.
		claimed := s.claimedAt[number]
		s.say(fmt.Sprintf("%s: !%d claim", player, number))
		s.claimedAt[number] = claimed
	}
	s.lookedAt[number] = s.now
}

// playHonestly takes one step. A boss's code comes first, but anyone may rely on the boss guard.
func (s *sharedBomb) playHonestly() {
	number := 1 + s.random.IntN(len(s.Modules))
	for i, m := range s.Modules {
		if m.Kind.Boss() && s.AdviceOn(i+1).Right != "" && s.random.IntN(3) > 0 {
			number = i + 1
		}
	}
	m, player := s.Modules[number-1], s.honest[number%len(s.honest)]
	if m.solved || s.Result != "" {
		return
	}
	s.look(player, number)
	if !m.Kind.Boss() && s.owners[number] == "" {
		if strings.Contains(s.say(fmt.Sprintf("%s: !%d claim", player, number)), "claimed by troll") {
			s.voteOut(number)
		}
		return
	}
	if s.random.IntN(25) == 0 {
		s.think(m.Kind.Allowance)
	} else if move := s.AdviceOn(number).Right; move == "" {
		s.wait(time.Duration(1+s.random.IntN(20)) * time.Second)
	} else {
		s.say(fmt.Sprintf("%s: !%d %s", player, number, move))
	}
}

func (s *sharedBomb) think(span time.Duration) {
	for range 4 {
		s.harass()
		s.wait(span / 4)
	}
}

func (s *sharedBomb) voteOut(number int) {
	starter, motion := s.pick(s.honest...), s.pick("voteunclaim", "voteunclaim", "votesolve")
	if strings.HasPrefix(s.say(fmt.Sprintf("%s: !%d %s", starter, number, motion)), "Vote started") {
		for _, player := range s.honest {
			s.say(player + ": !vote yes")
		}
	}
	s.think(time.Minute)
}

func (s *sharedBomb) pick(from ...string) string { return from[s.random.IntN(len(from))] }

// harass is a few of the hostile account's lines, and the time between them, which can be an hour.
func (s *sharedBomb) harass() {
	for s.Result == "" && s.random.IntN(2) == 0 {
		number := 1 + s.random.IntN(len(s.Modules))
		advice := s.AdviceOn(number)
		if !s.compared && s.random.IntN(4) == 0 {
			s.compare(number, advice.Right, advice.Wrong)
		}
		line := s.pick(
			"!# "+advice.Right, "!# "+advice.Wrong, "!# "+advice.Wrong, "!q !# "+advice.Right, "!q !# "+advice.Wrong, "!# cut 3", "!# rules",
			"!# claim; "+advice.Wrong, "!# claim", "!claim all", "!# take", "!# take", "!# mine", "!# view", "!# unclaim", "!# canceltake", "!# cancel",
			"!# hold", "!# release 3", "!1 hold tl for 3 then press br", "!1 12345678 submit at 1899", "!1 press 1 2", "!1 split", "!1 watch 10 at 1800",
			"!call", "!callall", "!callnow", "!callnow !#", "!unq all", "!unq !#", "!unq @alice", "!cancel", "!notes1 mine", "!notes1clear",
			"!vote detonate", "!# votesolve", "!# voteunclaim", "!vote no", "!vote yes", "!vote cancel", "!join evil",
			"!bomb explode", "!bomb pause", "!# reset", "!# solve", "!# explain", "!stop", "!bench alice", "!practice stop", "!practice omega", "!run 1", "!party", "!solo wires", "!my cut 1",
			"!q x !1 clear", "!q !1 hold tl for 3 then press br", "!# unclaim; claim; hold tl for 3 then press br",
		)
		s.say("troll: " + strings.ReplaceAll(line, "#", fmt.Sprint(number)))
		if s.random.IntN(150) == 0 && s.patience == 0 {
			s.patience = time.Hour
			s.wait(s.patience)
		} else if s.random.IntN(3) == 0 {
			s.wait(time.Duration(s.random.IntN(1<<s.random.IntN(17))) * time.Millisecond)
		}
	}
}

// compare plays the game again up to now, and expects a right and a wrong move of the
// same form to meet the same guard rail.
func (s *sharedBomb) compare(number int, right, wrong string) {
	verb, _, _ := strings.Cut(right, " ")
	// A much shorter move, such as one key of four, may be one that could never solve.
	if !strings.HasPrefix(wrong, verb+" ") || strings.Count(wrong, " ") != strings.Count(right, " ") || verb == "move" {
		return
	}
	s.compared = true
	other := newTable(s.tb.t, s.tb.config)
	defer other.close()
	for _, line := range slices.Clone(s.tb.script) {
		other.say(line)
	}
	metByRight := refusedPattern.FindString(strings.Join(other.say(fmt.Sprintf("troll: !%d %s", number, right)), "\n"))
	if metByWrong := refusedPattern.FindString(s.say(fmt.Sprintf("troll: !%d %s", number, wrong))); metByRight != metByWrong {
		s.fail(fmt.Sprintf("%q meets %q, but the wrong move meets %q", right, metByRight, metByWrong))
	}
}
