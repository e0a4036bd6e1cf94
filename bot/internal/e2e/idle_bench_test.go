package e2e

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/twitch/twitchtest"
)

// BenchmarkQuietChannels runs the real binary in 100 channels, each with a running bomb
// of 11 modules, and watches it for a minute of silence. Joining takes another minute.
func BenchmarkQuietChannels(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("it reads /proc")
	}
	const channels, quiet = 100, time.Minute
	server := twitchtest.Listen(b)
	var names []string
	for i := range channels {
		names = append(names, fmt.Sprint("channel", i))
		server.Channel(names[i]).SetBadge(twitchtest.Bot, "moderator")
	}
	process := startBinary(b, server, names...)
	for _, name := range names {
		server.Channel(name).Say(name, "!run omegadestroyer forgotten-ciphers clearance-code wires button keypad simon-says memory morse-code maze password")
	}
	for _, name := range names {
		server.Channel(name).Await("Bomb started: 11 modules")
	}

	for b.Loop() {
		before := cpuTime(b, process)
		time.Sleep(quiet)
		b.ReportMetric(100*float64(cpuTime(b, process)-before)/float64(quiet), "%-of-a-core")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(megabytes(process, "VmRSS"), "MB")
	b.ReportMetric(megabytes(process, "VmHWM"), "peak-MB")
}

// startBinary returns the real binary's folder in /proc, once it is in the channels.
func startBinary(b *testing.B, server *twitchtest.Server, channels ...string) (process string) {
	dir := b.TempDir()
	settings := fmt.Sprintf("data_dir = %q\n[overlay]\nlisten = '127.0.0.1:0'\n[twitch]\nirc_url = %q\nauth_url = %q\nchannels = ['%s']\n",
		dir, server.IRCURL, server.AuthURL, strings.Join(channels, "', '"))
	command := binaryCommand(b, "run", "--config", saveConfig(dir, settings))
	command.Env = append(command.Env, "DEFUSEBOT_TOKEN="+server.Token(twitchtest.Bot))
	if err := command.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = command.Wait() })
	for _, name := range channels {
		awaitJoin(b, server.Channel(name))
	}
	return "/proc/" + strconv.Itoa(command.Process.Pid)
}

func megabytes(process, field string) float64 {
	kilobytes := regexp.MustCompile(field + `:\s*(\d+)`).FindStringSubmatch(readFile(process + "/status"))[1]
	return float64(must(strconv.Atoi(kilobytes))) * 1024 / 1e6
}

func cpuTime(b *testing.B, process string) (total time.Duration) {
	threads, err := os.ReadDir(process + "/task")
	if err != nil {
		b.Fatal(err)
	}
	for _, thread := range threads {
		nanoseconds, _, _ := strings.Cut(readFile(process+"/task/"+thread.Name()+"/schedstat"), " ")
		total += time.Duration(must(strconv.Atoi(nanoseconds)))
	}
	return total
}
