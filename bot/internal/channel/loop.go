package channel

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/scene"
	"defusebot/commands"
)

const (
	inboxSize      = 512
	diskRetryEvery = 5 * time.Second
	// stuckAfter is how long one job may take before Health reports it.
	stuckAfter = 5 * time.Second
)

// Place is where a channel is played.
type Place struct {
	Speaker chat.Speaker
	// CommandsPer10s is a viewer's allowance, or 0 for no limit.
	CommandsPer10s int
	ListenOnly     bool
	// StartsBomb starts the default mission on joining, unless a bomb is live.
	StartsBomb bool
	// Heartbeat is the one of the process. With nil the loop has its own.
	Heartbeat *Heartbeat
}

// Loop runs a Session on the real clock. It is a chat.Listener and a scene.Source.
//
// A wake waits for proof that chat could be heard at its instant. So when a link turns
// out to have died in silence, nothing has happened since, and time can be taken back.
type Loop struct {
	place   Place
	inbox   chan job
	stopped chan struct{}
	limiter limiter
	// questions belongs to the one goroutine that calls Heard.
	questions questionLimiter
	// removals counts those in the inbox. Until they are made, no reply may quote viewers.
	saying   sync.Mutex
	removals int
	// These are for Health. busySince is in Unix nanoseconds, and 0 between jobs.
	busySince       atomic.Int64
	inChat, blocked atomic.Bool

	// The rest belongs to Run.
	session *Session
	// now is the instant that the session has been moved on to, on the Heartbeat's clock.
	now     time.Time
	link    chat.Link
	greeted bool
	// counted means that the Heartbeat counts this loop's bomb as running.
	counted bool
	// held is what the session has stopped 1 ns short of, and confirming what the Speaker was asked about.
	held, confirming confirmation
	retryAt          time.Time
	// cues counts the calls of awaitCues.
	cues int
}

// job happens at the game instant of its arrival, however long it then waits.
type job struct {
	arrived time.Time
	// heard means that it came from chat, which proves that the link worked.
	heard bool
	do    func()
}

// NewLoop takes a session over. Its bomb is paused until the link is up.
func NewLoop(session *Session, place Place) *Loop {
	session.game.AddPause(event.ChatPause)
	session.game.Settings.ListenOnly = place.ListenOnly
	place.Heartbeat = cmp.Or(place.Heartbeat, &Heartbeat{})
	return &Loop{
		place:     place,
		inbox:     make(chan job, inboxSize),
		stopped:   make(chan struct{}),
		limiter:   limiter{allowed: place.CommandsPer10s},
		questions: questionLimiter{public: session.game.Settings.Public},
		session:   session,
	}
}

// Run plays until ctx ends, and then finishes what it has already heard.
func (l *Loop) Run(ctx context.Context) {
	defer close(l.stopped)
	defer l.countBomb(false)
	clock := l.place.Heartbeat
	l.now = clock.now()
	timer, gap := time.NewTimer(0), clock.nextGap()
	defer timer.Stop()
	for {
		select {
		case j := <-l.inbox:
			l.work(j)
		case <-timer.C:
			l.catchUp(l.retryDisk)
		case <-gap:
			gap = clock.nextGap()
			l.catchUp(l.stoodStill)
		case <-ctx.Done():
			l.catchUp(l.sayGoodbye)
			return
		}
		if at, pending := l.nextWake(); pending {
			timer.Reset(at.Sub(clock.now()))
		} else {
			timer.Stop()
		}
	}
}

// catchUp does something now, but after what has arrived before now.
func (l *Loop) catchUp(do func()) {
	last := job{arrived: l.place.Heartbeat.now(), do: do}
	for range len(l.inbox) {
		l.work(<-l.inbox)
	}
	l.work(last)
}

func (l *Loop) work(j job) {
	s, started := l.session, l.place.Heartbeat.now()
	l.busySince.Store(time.Now().UnixNano())
	_ = s.contain(func() error {
		l.advance(j)
		j.do()
		l.advance(j)
		return nil
	})
	l.say()
	if l.confirming == nothing && l.held != nothing {
		l.confirming = l.held
		l.place.Speaker.Confirm()
	}
	// Nobody could play while a write hung.
	if took := l.place.Heartbeat.now().Sub(started); took > maxGap {
		s.log.Warn().Stringer("for", took.Round(time.Second)).Msg("the disk held the game up, and the bomb stood still")
		l.now = l.now.Add(took)
		s.screen.Outdate()
	}
	l.countBomb(s.game.Round.Ticking() || s.game.Desks.Awake() && s.game.ChatCanAct())
	l.inChat.Store(l.link.Up)
	l.blocked.Store(s.pausedFor(event.DiskPause | event.FaultPause))
	l.busySince.Store(0)
}

// advance moves the session on to a job's arrival, or up to a wake that has to be confirmed.
// The end of the clock always has, since a move that was typed in time may be on its way.
func (l *Loop) advance(j job) {
	l.held = nothing
	passed := l.session.pass(max(j.arrived.Sub(l.now), 0), func(wake round.Wake) bool {
		if wake.Fatal {
			l.held = timeUp
		} else if l.link.Up && !j.heard {
			l.held = aWake
		}
		return l.held != nothing
	})
	l.now = l.now.Add(passed)
}

func (l *Loop) say() {
	replies := l.session.drain()
	l.saying.Lock()
	defer l.saying.Unlock()
	if l.removals > 0 {
		replies = withoutQuotes(replies)
	}
	if len(replies) == 0 {
		return
	}
	summary := ""
	if slices.ContainsFunc(replies, func(r chat.Reply) bool { return r.Urgent }) {
		summary = render.Status(l.session.game.Status())
	}
	l.place.Speaker.Say(replies, summary)
	if slices.ContainsFunc(replies, func(r chat.Reply) bool { return r.Cue }) {
		l.awaitCues()
	}
}

// awaitCues keeps the bomb's clock standing until chat has been sent what it needs to play.
func (l *Loop) awaitCues() {
	slow, isSlow := l.place.Speaker.(chat.SlowSpeaker)
	if !isSlow || l.place.ListenOnly {
		return
	}
	l.cues++
	awaited := l.cues
	l.session.game.Round.Unsent = true
	slow.AfterCues(func() {
		l.sendHeard(func() {
			if l.cues == awaited {
				l.release()
			}
		})
	})
}

func (l *Loop) release() {
	if r := l.session.game.Round; r != nil {
		r.Unsent = false
		l.session.screen.Outdate()
	}
}

func (l *Loop) countBomb(running bool) {
	if running != l.counted {
		l.counted = running
		l.place.Heartbeat.count(map[bool]int{true: 1, false: -1}[running])
	}
}

func (l *Loop) nextWake() (at time.Time, pending bool) {
	if l.session.pausedFor(event.DiskPause) {
		if l.retryAt.IsZero() {
			l.retryAt = l.now.Add(diskRetryEvery)
		}
		return l.retryAt, true
	}
	l.retryAt = time.Time{}
	wake := l.session.game.NextWake()
	return l.now.Add(wake.In), wake.Do != nil && l.held == nothing
}

func (l *Loop) retryDisk() {
	l.retryAt = time.Time{}
	l.session.retryDisk()
}

func (l *Loop) sayGoodbye() {
	if l.session.game.Live() && l.link.Up && !l.session.waitsForPlayers() {
		l.session.notify(event.Announced{Text: "The bot is stopping. The bomb is saved, and comes back paused"})
	}
}

func (l *Loop) send(do func()) { l.enqueue(job{do: do}) }

func (l *Loop) sendHeard(do func()) { l.enqueue(job{heard: true, do: do}) }

func (l *Loop) enqueue(j job) {
	j.arrived = l.place.Heartbeat.now()
	select {
	case l.inbox <- j:
	case <-l.stopped:
	}
}

// ask waits for a job to be done. Once the loop has stopped, it is not.
func (l *Loop) ask(do func()) (answered bool) {
	done := make(chan struct{})
	l.send(func() {
		defer close(done)
		do()
	})
	select {
	case <-done:
		return true
	case <-l.stopped:
		return false
	}
}

// Heard implements chat.Listener. A spammer's or a crowd's surplus never reaches the inbox.
func (l *Loop) Heard(line chat.Line) {
	chain, warn := l.session.filter.parse(line), false
	// A line that is none of the bot's commands can be a move without its number.
	unknown := len(chain) == 0 && commands.Opens([]byte(line.Text))
	for i := 0; i < len(chain) && line.Level < commands.Mod; i++ {
		var admitted bool
		now := time.Now()
		admitted, warn = l.limiter.admit(line.From.ID, now)
		if !admitted || !l.questions.admit(chain[i].Name, now) {
			chain = chain[:i]
		}
	}
	if len(chain) == 0 && !warn && !unknown && !l.MayAnswer([]byte(line.Text)) {
		return
	}
	l.sendHeard(func() {
		l.session.handle(line, chain)
		if warn && !l.session.game.Ignores(actorOf(line)) {
			l.session.refuse(line.From, chat.Refuse("slow down: past %s in 10 s, the rest are not carried out", chat.Count(l.limiter.allowed, "command")).At(chat.Answer))
		}
	})
}

// MayAnswer implements chat.Listener.
func (l *Loop) MayAnswer(text []byte) bool { return l.session.filter.mayAnswer(text) }

// Removed implements chat.Listener.
func (l *Loop) Removed(removal chat.Removal) {
	l.countRemovals(1)
	l.sendHeard(func() {
		defer l.countRemovals(-1)
		// What was said on the way to this job may quote the deleted text too.
		l.say()
		l.session.remove(removal)
	})
}

func (l *Loop) countRemovals(n int) {
	l.saying.Lock()
	defer l.saying.Unlock()
	l.removals += n
}

// Health implements scene.Source.
func (l *Loop) Health() (inChat, stuck bool) {
	busySince := l.busySince.Load()
	return l.inChat.Load(), l.blocked.Load() || busySince != 0 && time.Since(time.Unix(0, busySince)) > stuckAfter
}

// Name implements scene.Source.
func (l *Loop) Name() string { return l.session.name }

// Scene implements scene.Source. It is empty once the loop has stopped.
func (l *Loop) Scene(since uint64) scene.Scene {
	var drawn scene.Scene
	l.ask(func() {
		drawn = l.session.Scene(since)
		drawn.Link, drawn.ListenOnly = l.link, l.place.ListenOnly
	})
	return drawn
}

// clock first stores what is pending. It works after the loop has stopped too.
func (l *Loop) clock() (clock record.Clock) {
	read := func() {
		l.session.game.SetCalendar(time.Now())
		l.session.Flush()
		clock = l.session.Clock()
	}
	if !l.ask(read) {
		read()
	}
	return clock
}
