package overlay

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/scene"
)

func TestOnlyChangesAreSent(t *testing.T) {
	withRig(t, func(r *rig) {
		r.first.start(1, 3)
		v := r.follow("/overlay/events")

		r.first.changeModule(2, func(m *scene.Module) { m.Face = face("cut") })
		v.expectPatch(`{"modules":[{"number":2,"name":"Wires","text":"cut","solved":false,"strikes":0,"large":true,"picture":"<svg><text>cut</text></svg>"}]}`)
		r.first.changeModule(2, func(m *scene.Module) { m.Owner = "alice" })
		v.expectPatch(`{"modules":[{"number":2,"name":"Wires","text":"cut","owner":"alice","solved":false,"strikes":0,"large":true}]}`)

		r.first.change(func(sc *scene.Scene) { sc.Bomb.Queue = []scene.Queued{{Player: "bob", Command: "!1 cut 3"}} })
		v.expectPatch(`{"queue":[{"player":"bob","command":"!1 cut 3"}]}`)
		r.first.change(func(sc *scene.Scene) { sc.Bomb.Queue = nil })
		v.expectPatch(`{"queue":[]}`)

		r.first.change(func(sc *scene.Scene) { sc.Sounds = []string{"chime"} })
		v.expectPatch(`{"sounds":["chime"]}`)

		r.first.changeModule(3, func(*scene.Module) {})
		r.second.start(1, 1)
		v.next(pingEvent)
	})
}

func TestAFeedLineIsSentOnceAndCanBeDeleted(t *testing.T) {
	withRig(t, func(r *rig) {
		move, answer := scene.FeedLine{Serial: 1, Player: "bob", Text: "!run"}, scene.FeedLine{Serial: 2, Text: "Bomb started"}
		r.first.change(func(sc *scene.Scene) { sc.Feed = []scene.FeedLine{move} })
		v := r.follow("/overlay/events")
		r.first.change(func(sc *scene.Scene) { sc.Feed = []scene.FeedLine{move, answer} })
		v.expectPatch(`{"feed":[{"serial":1},{"serial":2,"text":"Bomb started"}]}`)
		r.first.change(func(sc *scene.Scene) { sc.Feed = []scene.FeedLine{answer} })
		v.expectPatch(`{"feed":[{"serial":2}]}`)
	})
}

func TestTheClockIsSentOnlyWhenABrowserCannotForeseeIt(t *testing.T) {
	withRig(t, func(r *rig) {
		r.first.start(1, 1)
		v := r.follow("/overlay/events")
		set := func(clock time.Duration, rate float64) {
			r.first.change(func(sc *scene.Scene) { sc.Bomb.Clock, sc.Bomb.Rate = clock, rate })
		}
		set(300*time.Second, -1.25)
		v.expectPatch(`{"clock":{"ms":300000,"rate":-1.25}}`)
		time.Sleep(4 * time.Second)
		set(295*time.Second, -1.25)
		if late := r.follow("/overlay/events").snapshot.Clock; late.Millis != 295000 {
			r.Errorf("a late browser starts from %d ms", late.Millis)
		}
		v.next(pingEvent)
		set(600*time.Second, -1.25)
		v.expectPatch(`{"clock":{"ms":600000,"rate":-1.25}}`)
		set(600*time.Second, 0)
		v.expectPatch(`{"clock":{"ms":600000,"rate":0}}`)
	})
}

func TestANewBombIsASnapshot(t *testing.T) {
	withRig(t, func(r *rig) {
		v := r.follow("/overlay/events")
		for i, size := range []int{11, 1, 101} {
			r.first.start(int64(i+1), size)
			if got := v.next(snapshotEvent); len(got.Modules) != size || got.Edgework == nil || got.Build == "" {
				r.Errorf("a bomb of %d starts with %+v", size, got)
			}
		}
	})
}

func TestABurstIsSentWithinOneGap(t *testing.T) {
	withRig(t, func(r *rig) {
		r.first.start(1, 3)
		v, start := r.follow("/overlay/events"), time.Now()
		for n := 1; n <= 3; n++ {
			r.first.changeModule(n, func(m *scene.Module) { m.Solved = true })
			time.Sleep(time.Millisecond)
		}
		if patch := v.next(patchEvent); len(patch.Modules) != 3 || time.Since(start) > pullGap {
			r.Errorf("%d modules came after %v", len(patch.Modules), time.Since(start))
		}
	})
}

func TestASceneIsPulledOnlyWhenNeeded(t *testing.T) {
	withRig(t, func(r *rig) {
		pullsInAMinute := func() int {
			synctest.Wait()
			before := r.first.pulled()
			time.Sleep(time.Minute + time.Millisecond)
			return r.first.pulled() - before
		}
		v := r.follow("/overlay/events")
		go v.drain()
		if n := pullsInAMinute(); n != 0 {
			r.Errorf("a still scene was pulled %d times", n)
		}
		r.first.change(func(sc *scene.Scene) { sc.Refresh = time.Second })
		if n := pullsInAMinute(); n != 60 {
			r.Errorf("a face that changes each second was pulled %d times", n)
		}
		v.Close()
		if n := pullsInAMinute(); n != 0 {
			r.Errorf("a scene that nobody watches was pulled %d times", n)
		}
	})
}

// drain reads to the end of the stream, and counts its events.
func (v *browser) drain() (events int) {
	for {
		if _, _, err := v.read(); err != nil {
			return events
		}
		events++
	}
}

func TestAStalledBrowserHoldsUpNobody(t *testing.T) {
	for name, pace := range map[string]time.Duration{"its backlog fills": 0, "its write times out": 100 * time.Millisecond} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				stalled, lively := r.follow("/overlay/events"), r.follow("/overlay/events")
				const changes = 2 * maxBacklog
				for i := range changes {
					time.Sleep(pace)
					hint, start := fmt.Sprint("hint ", i), time.Now()
					r.first.change(func(sc *scene.Scene) { sc.Hint = hint })
					for _, data, err := lively.read(); data != `{"hint":"`+hint+`"}`; _, data, err = lively.read() {
						if err != nil {
							r.Fatal(err)
						}
					}
					if took := time.Since(start); took > pullGap {
						r.Fatalf("change %d took %v", i, took)
					}
				}
				if n := stalled.drain(); n >= changes {
					r.Errorf("%d events were kept for the stalled browser", n)
				}
				if got, want := *r.follow("/overlay/events").snapshot.Hint, fmt.Sprint("hint ", changes-1); got != want {
					r.Errorf("it comes back to %q, want %q", got, want)
				}
			})
		})
	}
}

func TestAQuietStreamOutlivesTheServersTimeouts(t *testing.T) {
	withRig(t, func(r *rig) {
		v := r.follow("/overlay/events")
		for range time.Hour / pingEvery {
			v.next(pingEvent)
		}
		r.first.change(func(sc *scene.Scene) { sc.Hint = "" })
		v.expectPatch(`{"hint":""}`)
	})
}

func TestStreamsPastTheLimitAreRefusedUntilOneCloses(t *testing.T) {
	withRig(t, func(r *rig) {
		var last *browser
		for range maxStreams {
			last = r.follow("/c/beta/events")
		}
		r.expect("/overlay/events", http.StatusServiceUnavailable, "32 overlays are open")
		last.Close()
		synctest.Wait()
		r.follow("/overlay/events")
	})
}

func largeNumbers(all []scene.Module) (numbers []int) {
	for _, m := range all {
		if m.Large {
			numbers = append(numbers, m.Number)
		}
	}
	return numbers
}

func TestViewedAndClaimedModulesGetTheLargePlaces(t *testing.T) {
	withRig(t, func(r *rig) {
		r.first.start(1, 101)
		v := r.follow("/overlay/events")
		shown := v.snapshot.Modules
		for i, step := range []struct {
			number int
			owner  string
			solved bool
			want   []int
		}{
			{number: 50, owner: "alice", want: []int{1, 2, 3, 50}},
			{number: 60, want: []int{1, 2, 50, 60}},
			{number: 70, want: []int{1, 50, 60, 70}},
			{number: 80, want: []int{50, 60, 70, 80}},
			{number: 90, owner: "bob", solved: true, want: []int{50, 70, 80, 90}},
			{number: 101, want: []int{50, 70, 80, 101}},
		} {
			r.first.changeModule(step.number, func(m *scene.Module) { m.Attention, m.Owner, m.Solved = uint64(i+1), step.owner, step.solved })
			patch := v.next(patchEvent).Modules
			for _, m := range patch {
				shown[m.Number-1] = m
				if m.Large != (m.Picture != "") {
					r.Errorf("module %d is sent as %+v", m.Number, m)
				}
			}
			if got := largeNumbers(shown); !slices.Equal(got, step.want) || len(patch) != 2 {
				r.Errorf("after module %d, %v are large and %d were sent; want %v and 2", step.number, got, len(patch), step.want)
			}
		}
	})
}

func TestABossIsLargeBeforeAnyoneLooks(t *testing.T) {
	withRig(t, func(r *rig) {
		r.first.start(1, 101)
		r.first.changeModule(77, func(m *scene.Module) { m.Boss = true })
		shown := r.follow("/overlay/events").snapshot.Modules
		if got := largeNumbers(shown); !slices.Equal(got, []int{1, 2, 3, 77}) || !shown[76].Boss || shown[0].Boss {
			r.Errorf("%v are large, and the boss is %+v", got, shown[76])
		}
	})
}

func TestAnEmptySceneNeitherBlanksNorFreezesThePage(t *testing.T) {
	withRig(t, func(r *rig) {
		r.first.start(1, 1)
		v := r.follow("/overlay/events")
		var kept scene.Scene
		r.first.change(func(sc *scene.Scene) { kept, *sc = *sc, scene.Scene{} })
		v.next(pingEvent)
		r.first.change(func(sc *scene.Scene) { *sc, sc.Hint = kept, "back" })
		v.expectPatch(`{"hint":"back"}`)
	})
}

type faultyFace struct{ face }

func (faultyFace) Picture() string { panic("no paint") }

func TestAFaultyPictureSpoilsOnlyItself(t *testing.T) {
	withRig(t, func(r *rig) {
		r.first.start(1, 2)
		r.first.changeModule(1, func(m *scene.Module) { m.Face = faultyFace{"still readable"} })
		if got := r.follow("/overlay/events").snapshot.Modules; got[0].Text != "still readable" || got[1].Picture == "" {
			r.Errorf("the modules are %+v", got)
		}
	})
}

func TestAFeedLineHasItsFieldsAndItsWholeText(t *testing.T) {
	withRig(t, func(r *rig) {
		v := r.follow("/overlay/events")
		r.first.change(func(sc *scene.Scene) {
			sc.Feed = []scene.FeedLine{{Serial: 1, Text: "@bob no", Mention: "bob", Tone: chat.Bad}, {Serial: 2, Text: "#1 Wires: red", Title: "#1 Wires"}}
		})
		v.expectPatch(`{"feed":[{"serial":1,"text":"@bob no","mention":"bob","tone":"bad"},{"serial":2,"text":"#1 Wires: red","title":"#1 Wires"}]}`)
	})
}

func TestAnAlertOutranksEveryClaim(t *testing.T) {
	withRig(t, func(r *rig) {
		r.first.start(1, 11)
		r.first.changeModule(1, func(m *scene.Module) { m.Boss, m.Alert = true, "a code is awaited" })
		for n := 2; n <= 11; n++ {
			r.first.changeModule(n, func(m *scene.Module) { m.Owner, m.Attention = "alice", uint64(n) })
		}
		if got := largeNumbers(r.follow("/overlay/events").snapshot.Modules); !slices.Equal(got, []int{1, 5, 6, 7, 8, 9, 10, 11}) {
			r.Errorf("%v are large", got)
		}
	})
}

func TestALateBrowserGetsTheTimeThatIsLeft(t *testing.T) {
	withRig(t, func(r *rig) {
		r.first.start(1, 1)
		r.first.change(func(sc *scene.Scene) {
			sc.Bomb.Rate, sc.Bomb.Vote, sc.Bomb.Takes = -1, &scene.Vote{Millis: 60_000}, []scene.Take{{Millis: 30_000}}
		})
		early := r.follow("/overlay/events")
		time.Sleep(4 * time.Second)
		if late := r.follow("/overlay/events").snapshot; (*late.Vote).Millis != 56_000 || late.Takes[0].Millis != 26_000 {
			r.Errorf("after 4 s the vote is %+v, and the takes are %+v", **late.Vote, late.Takes)
		}
		r.first.change(func(sc *scene.Scene) { sc.Bomb.Clock, sc.Bomb.Vote, sc.Bomb.Takes = 296*time.Second, nil, nil })
		early.expectPatch(`{"vote":null,"takes":[]}`)
	})
}
