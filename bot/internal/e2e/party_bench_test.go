package e2e

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/twitch/twitchtest"
)

type partyRoom struct {
	*twitchtest.Channel
	server *twitchtest.Server
}

// startParty runs the real binary, with no role, up to the first question of a party of Wires.
func startParty(b *testing.B) (partyRoom, string) {
	if runtime.GOOS != "linux" {
		b.Skip("it reads /proc")
	}
	server := twitchtest.Listen(b)
	room, process := server.Channel("chan"), startBinary(b, server, "chan")
	room.Say("chan", "!run wires*2 party seed 1")
	room.Await("Type cut NUMBER")
	return partyRoom{room, server}, process
}

// chatAtRate has 5,000 viewers type some lines in all, at a steady rate. It reports the binary's CPU time
// for each line, beside that of parsing it.
func chatAtRate(b *testing.B, room partyRoom, process string, lines, perSecond int, texts ...string) {
	line := func(i int) (viewer, text string) { return fmt.Sprint("viewer", i%5000), texts[i%len(texts)] }
	var sample []string
	for i := range 1000 {
		sample = append(sample, room.Line(line(i)))
	}
	before, parses := cpuTime(b, process), []time.Duration{timeParsing(sample)}
	for start, sent := time.Now(), 0; sent < lines; time.Sleep(time.Millisecond) {
		// Lines that are due together share a write, as they share a packet from Twitch.
		var due []string
		for ; sent < min(lines, int(time.Since(start).Seconds()*float64(perSecond))); sent++ {
			due = append(due, room.Line(line(sent)))
			if sent%10_000 == 0 {
				parses = append(parses, timeParsing(sample))
			}
		}
		if due != nil {
			room.server.Send(strings.Join(due, "\r\n"))
		}
	}
	time.Sleep(200 * time.Millisecond)
	used := cpuTime(b, process) - before
	reportMedians(b, []time.Duration{used / time.Duration(lines)}, []time.Duration{slices.Min(parses)})
}

// BenchmarkPartyClose has 5,000 viewers answer in 10 s, and times the result from the close.
func BenchmarkPartyClose(b *testing.B) {
	for b.Loop() {
		room, process := startParty(b)
		closes := time.Now().Add(70 * time.Second)
		chatAtRate(b, room, process, 5000, 500, "1", "cut 1", "!1 cut 1", "!1", "cut 2")
		time.Sleep(time.Until(closes))
		room.Await("Right: cut 1 | 4000 of 5000 right")
		b.ReportMetric(time.Since(closes).Seconds(), "s-after-close")
	}
}

// BenchmarkPartyAnswer has 5,000 viewers change their answers as fast as the stand-in can send them.
func BenchmarkPartyAnswer(b *testing.B) {
	for b.Loop() {
		room, process := startParty(b)
		chatAtRate(b, room, process, 300_000, 20_000, "1", "cut 2", "!1 cut 3", "!4", "cut 1", "2", "3")
	}
}

func BenchmarkPartyChatter(b *testing.B) {
	for b.Loop() {
		room, process := startParty(b)
		chatAtRate(b, room, process, 300_000, 20_000, "gg", "lul", "no", "what is this game", "3 wires I think", "cute bomb")
	}
}
