package channel

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/store"
	"defusebot/config"
)

// On this bomb, "cut 1" solves modules 1 to 3, and any other cut strikes. Module 5
// is a button to be released on a 1.
const testBomb = "!run wires*4 button time 5m seed 1"

// disk is a store that can fill up.
type disk struct {
	*store.Store
	full atomic.Bool
	// delay is how long each commit takes.
	delay atomic.Int64

	mu         sync.Mutex
	changes    []record.Change
	clockSaves [][]record.Clock
}

var errFull = errors.New("database or disk is full")

func (d *disk) Commit(change record.Change) error {
	time.Sleep(time.Duration(d.delay.Load()))
	if d.full.Load() {
		return errFull
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.changes = append(d.changes, change)
	return d.Store.Commit(change)
}

func (d *disk) SaveClocks(clocks []record.Clock) error {
	if d.full.Load() {
		return errFull
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.clockSaves = append(d.clockSaves, clocks)
	return d.Store.SaveClocks(clocks)
}

func (d *disk) take() (changes []record.Change, clockSaves [][]record.Clock) {
	d.mu.Lock()
	defer d.mu.Unlock()
	changes, clockSaves, d.changes, d.clockSaves = d.changes, d.clockSaves, nil, nil
	return changes, clockSaves
}

// room is one channel's chat.
type room struct {
	t *testing.T
	*Loop

	mu       sync.Mutex
	said     []string
	confirms int
	// deaf means that only the test answers Confirm.
	deaf atomic.Bool
}

func (r *room) Say(replies []chat.Reply, _ string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, reply := range replies {
		r.said = append(r.said, reply.String())
	}
}

func (r *room) Confirm() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.confirms++
	if !r.deaf.Load() {
		go r.Confirmed()
	}
}

// hear gives each line its own text as its message ID.
func (r *room) hear(lines ...string) {
	for _, typed := range lines {
		line := console.ParseLine(typed)
		line.ID = typed
		r.Heard(line)
	}
	synctest.Wait()
}

// setUp plays lines whose replies do not matter.
func (r *room) setUp(lines ...string) {
	r.hear(lines...)
	r.replies()
}

func (r *room) replies() (said []string) {
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	said, r.said = r.said, nil
	return said
}

// expect checks how each reply since the last check starts.
func (r *room) expect(starts ...string) {
	r.t.Helper()
	if said := r.replies(); !slices.EqualFunc(said, starts, strings.HasPrefix) {
		r.t.Fatalf("the bot said\n%s\nwant\n%s", strings.Join(said, "\n"), strings.Join(starts, "\n"))
	}
}

func (r *room) ask(line string, starts ...string) {
	r.t.Helper()
	r.hear(line)
	r.expect(starts...)
}

func (r *room) linkUp() { r.Linked(chat.Link{Up: true, Since: time.Now()}) }

// rig is a running bot, on a virtual clock. Its room is the first channel's.
type rig struct {
	*room
	rooms  []*room
	config config.Config
	disk   *disk
	log    bytes.Buffer
	stop   func()
}

func testWith(t *testing.T, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		db, err := store.OpenMemory(10)
		if err != nil {
			t.Fatal(err)
		}
		r := &rig{room: &room{t: t}, disk: &disk{Store: db}}
		r.config = config.Default()
		r.config.Game.DefaultMission, r.config.Game.GuardRails = "starter", new(false)
		r.start()
		defer func() {
			r.disk.full.Store(false)
			r.stop()
			_ = db.Close()
		}()
		test(r)
	})
}

func (r *rig) start() {
	t, log := r.t, zerolog.New(zerolog.SyncWriter(&r.log))
	var loops []*Loop
	r.rooms = nil
	for _, name := range []string{"first", "second"} {
		session, err := Open(Options{Name: name, Config: r.config, Store: r.disk, Log: log, Public: true})
		if err != nil {
			t.Fatal(err)
		}
		room := &room{t: t}
		room.Loop = NewLoop(session, Place{Speaker: room, CommandsPer10s: 10})
		room.linkUp()
		r.rooms, loops = append(r.rooms, room), append(loops, room.Loop)
	}
	r.room = r.rooms[0]
	ctx, cancel := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- RunAll(ctx, loops, r.disk) }()
	r.stop = func() {
		cancel()
		if err := <-stopped; err != nil && !r.disk.full.Load() {
			t.Error(err)
		}
	}
}

// crash stops the bot without its last save, and starts it again.
func (r *rig) crash() {
	r.disk.full.Store(true)
	r.stop()
	r.disk.full.Store(false)
	r.start()
}
