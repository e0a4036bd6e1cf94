package e2e

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"defusebot/bot/internal/backup"
	"defusebot/bot/internal/overlay"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/twitch/twitchtest"
)

var soakFor = flag.Duration("soak", 0, "run TestSoak for this much virtual time, such as 24h")

const soakViewers = 10_000

var (
	soakChatter = []string{
		"hello", "that was close", "LUL", "!uptime", "!rank", "!top", "!bomb", "!modules", "!edgework", "!claims", "!1 help", "!2 nonsense",
		"!notes1 k is 715", "!notes2append x=3", "!notes2clear", "!notes1",
		"!4 votesolve", "!vote yes", "!vote no", "!join", "!teams", "!1 history", "!1 hint", "!find wires", "!log", "!explain 2", "!1 view; !2 points.",
	}
	soakBombs    = []string{"11 strikes 5", "11 strikes 5", "5 medium", "pressure", "bosses", "classic vs", "codebreaker practice", "party"}
	soakDeskwork = []string{"!solo easy", "!solo omega", "!practice maze", "!my", "!my rules", "!my cut 1", "!my move u", "!my watch", "!my stop", "!records"}
	scorePattern = regexp.MustCompile(` by (viewer\d+) \(([+-]\d+)\)`)
)

// soak is a day of bombs, played over Twitch by a crowd that reads only chat.
type soak struct {
	*twitchRig
	random *rand.Rand
	crowd  crowd
	// moved is when the crowd last typed a move that has had no answer yet.
	moved time.Time
	// partying says that the bomb is a party, which its guests answer at random.
	partying bool
	// announced counts each scoring message in chat, and recorded in the timelines.
	announced, recorded map[string]int
	bombs, defused      int64
}

func TestSoak(t *testing.T) {
	if *soakFor < 2*time.Hour {
		t.Skip("run it with -soak 24h")
	}
	withBot(t, func(t *testing.T, r *twitchRig) {
		r.chat.SetBadge(twitchtest.Bot, "moderator")
		r.start()
		r.store.KeepBombs(1000)
		s := &soak{twitchRig: r, random: rand.New(rand.NewPCG(1, 2)), announced: map[string]int{}, recorded: map[string]int{}}
		browser := s.openOverlay()
		backups := &backup.Keeper{Folder: backup.Folder{Dir: t.TempDir(), Database: backup.Twitch}, Source: r.store, Choices: func() []byte { return nil }}
		go backups.Run(t.Context())
		points := map[string]int{}
		var firstHeap, firstGoroutines, drops int
		for hour := 1; hour <= int(*soakFor/time.Hour); hour++ {
			drops += s.playHour()
			s.readTimelines()
			s.settleScores(points)
			heap, goroutines := liveHeap(), runtime.NumGoroutine()
			t.Logf("hour %2d: heap %d KB, %d goroutines, %d bombs, %d defused, %d dropped links, %d overlay events",
				hour, heap>>10, goroutines, s.bombs, s.defused, drops, browser.events.Load())
			if hour == 1 {
				firstHeap, firstGoroutines = heap, goroutines
			} else if heap > firstHeap+2<<20 || goroutines > firstGoroutines {
				t.Errorf("the heap or the goroutines have grown since the first hour")
			}
		}
		s.checkScores(points)
		t.Logf("%d backups are kept", len(backups.List()))
		if backups.Failure() != nil || len(backups.List()) < 2 {
			t.Errorf("the last backup: %v", backups.Failure())
		}
	})
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// playHour ends on a working link with all said, and with no bomb, so that hours compare.
func (s *soak) playHour() (drops int) {
	for second := range 3540 {
		s.chat.Say(s.viewer(), soakChatter[s.random.IntN(len(soakChatter))])
		if second%600 == 300 {
			[]func(){s.server.Drop, s.server.Freeze}[s.random.IntN(2)]()
			s.chat.Say("chan", "!bench "+s.viewer()+" 20m")
			drops++
		}
		if second%5 == 0 {
			s.chat.Say(fmt.Sprint("soloist", s.random.IntN(300)), soakDeskwork[s.random.IntN(len(soakDeskwork))])
		}
		s.move()
		s.pass(time.Second)
		s.listen()
	}
	s.chat.Say("chan", "!bomb explode")
	s.pass(time.Minute)
	s.listen()
	return drops
}

func (s *soak) viewer() string { return fmt.Sprint("viewer", s.random.IntN(soakViewers)) }

func (s *soak) move() {
	const patience = 20 * time.Second
	if time.Since(s.moved) < patience {
		return
	}
	if s.crowd.Modules == nil || s.crowd.Result != "" {
		s.moved = time.Now()
		s.chat.Say("chan", fmt.Sprint("!run ", soakBombs[s.random.IntN(len(soakBombs))], " seed ", s.random.Uint64()))
		return
	}
	if s.partying {
		s.moved = time.Now()
		for range 50 {
			s.chat.Say(fmt.Sprint("guest", s.random.IntN(soakViewers)), []string{"1", "2", "cut 3", "tap", "1 2 3 4", "move u"}[s.random.IntN(6)])
		}
		return
	}
	number, advice := s.crowd.Advice()
	if s.random.IntN(40) == 0 {
		advice.Right = advice.Wrong
	}
	if advice.Right != "" {
		s.moved = time.Now()
		// A waiting press has claimed the module for whoever set it.
		s.chat.Say("chan", fmt.Sprintf("!%d unclaim", number))
		s.chat.Say(s.viewer(), fmt.Sprintf("!%d %s", number, advice.Right))
	}
}

func (s *soak) listen() {
	for _, reply := range s.replies() {
		if strings.HasPrefix(reply, "@soloist") {
			continue
		}
		if startedPattern.MatchString(reply) {
			s.partying = strings.HasSuffix(reply, "| party")
		}
		s.crowd.Read(reply)
		if displayPattern.MatchString(reply) && !strings.Contains(reply, " help: ") || scorePattern.MatchString(reply) || edgeworkPattern.MatchString(reply) {
			s.moved = time.Time{}
		}
		if scorePattern.MatchString(reply) {
			s.announced[reply]++
		}
	}
}

// readTimelines reads the bombs that have ended since its last call. A bomb with no move has no report.
func (s *soak) readTimelines() {
	for last := must(s.store.Load("chan")).Clock.Bomb; s.bombs < last; {
		s.bombs++
		report := cmp.Or(must(s.store.Bomb("chan", s.bombs)), &record.Report{})
		if strings.HasPrefix(report.Result, "Bomb defused") {
			s.defused++
		}
		for _, entry := range report.Timeline {
			if scorePattern.MatchString(entry.Text) {
				s.recorded[entry.Text]++
			}
		}
	}
}

// settleScores checks that chat saw what was recorded, and no more. It may have seen a
// message twice, since one whose fate a dropped link leaves unknown is sent again.
func (s *soak) settleScores(points map[string]int) {
	for text, times := range s.recorded {
		// A winner is told of their reward in other words.
		if s.announced[text] < times && !strings.HasPrefix(text, "Won by") {
			s.t.Errorf("chat saw %q %d times of %d", text, s.announced[text], times)
		}
		score := scorePattern.FindStringSubmatch(text)
		points[strings.Clone(score[1])] += times * must(strconv.Atoi(score[2]))
		delete(s.announced, text)
	}
	if len(s.announced) > 0 {
		s.t.Errorf("announced, but not recorded: %v", s.announced)
	}
	clear(s.recorded)
}

func (s *soak) checkScores(want map[string]int) {
	top, err := s.store.Top("chan", soakViewers)
	got := map[string]int{}
	for _, standing := range top {
		if strings.HasPrefix(standing.Player.Login, "viewer") {
			got[standing.Player.Login] = standing.Points
		}
	}
	if err != nil || len(got) == 0 || !maps.Equal(got, want) {
		s.t.Fatalf("the scores of %d players differ from the %d in the timelines: %v", len(got), len(want), err)
	}
	s.t.Logf("the scores of %d players add up", len(got))
}

// eventCounter is a browser that reads whatever it is sent.
type eventCounter struct {
	*httptest.ResponseRecorder
	events atomic.Int64
}

func (c *eventCounter) Write(event []byte) (int, error) {
	c.events.Add(1)
	return len(event), nil
}

func (*eventCounter) SetWriteDeadline(time.Time) error { return nil }

func (s *soak) openOverlay() *eventCounter {
	browser := &eventCounter{ResponseRecorder: httptest.NewRecorder()}
	request := httptest.NewRequestWithContext(s.t.Context(), http.MethodGet, "/c/chan/events", nil)
	go overlay.Handler(s.app.OverlayOptions()).ServeHTTP(browser, request)
	return browser
}
