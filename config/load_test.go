package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func saved(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func loaded(t *testing.T, text string) Config {
	t.Helper()
	config, err := Load(saved(t, text))
	if err != nil {
		t.Fatalf("%s\n%v", text, err)
	}
	return config
}

// refused wants one line that names the file and holds want, and returns the rest of it.
func refused(t *testing.T, text, want string) string {
	t.Helper()
	path := saved(t, text)
	_, err := Load(path)
	if err == nil {
		t.Errorf("%.200s\nwas accepted, want %q", text, want)
		return ""
	}
	message, named := strings.CutPrefix(err.Error(), path+": ")
	if !named || !strings.Contains(message, want) || strings.ContainsAny(message, "\r\n\x1b") {
		t.Errorf("%.200s\n got %q\nwant one line with the file and %q", text, err, want)
	}
	return message
}

func example() string { return string(must(os.ReadFile("../config.example.toml"))) }

// wholeExample has the lines that are only comments in the example switched on.
func wholeExample() string {
	return regexp.MustCompile(`(?m)^# (\w+ = |\[\[)`).ReplaceAllString(example(), "$1")
}

func TestTheExampleAndAnEmptyFileHoldTheDefaults(t *testing.T) {
	same(t, "example", loaded(t, example()), Default())
	same(t, "empty", loaded(t, ""), Default())
}

func TestTheExamplesCommentsWork(t *testing.T) {
	config := loaded(t, wholeExample())
	same(t, "channels", config.Twitch.Channels, []string{"mychannel"})
	same(t, "last mission", config.Missions[len(config.Missions)-1].Name, "gauntlet")
}

func TestEveryKeyIsInTheExampleAndTheManual(t *testing.T) {
	shown := must(toml.Decode(wholeExample(), new(map[string]any)))
	manual := string(must(os.ReadFile("../docs/config.md")))
	all := maps.Clone(sections)
	all[""] = topLevel(nil)
	for heading, keys := range all {
		for key := range keys {
			same(t, key+" is in the example", shown.IsDefined(strings.Fields(heading+" "+key)...), true)
			same(t, key+" is in the manual", regexp.MustCompile("`\\[*"+key+"]*`").MatchString(manual), true)
		}
	}
}

func TestAFileMeansTheSameHoweverItIsSaved(t *testing.T) {
	const clean = "[twitch]\nchannels = [\"one\"]\n[game]\nclaim_limit = 3\n[[mission]]\nname = \"zoë\"\nmodules = [\"wires\"]\n"
	want := loaded(t, clean)
	for name, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"no-break spaces":  strings.NewReplacer(" ", "\u00a0", "\n", "\n\u3000").Replace(clean),
		"BOM":              "\uFEFF" + clean,
		"UTF-16":           must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"no last newline":  strings.TrimSpace(clean),
		"indented":         strings.ReplaceAll(clean, "\n", " \n\t"),
		"capitals":         strings.NewReplacer("twitch", "Twitch", "claim_limit", "CLAIM-LIMIT", "zoë", "ZOË").Replace(clean),
		"quoted number":    strings.ReplaceAll(clean, "3", `" 3 "`),
		"lists of one":     strings.NewReplacer(`["`, `"`, `"]`, `"`).Replace(clean),
		"single brackets":  strings.ReplaceAll(clean, "[[mission]]", "[mission]"),
		"Latin-1 comments": "# caf\xe9\n" + clean,
	} {
		same(t, name, loaded(t, text), want)
	}
}

func TestASpecialSpaceInAPathIsKept(t *testing.T) {
	for _, quoted := range []string{"'my\u00a0bot'", "\"my\u00a0bot\""} {
		same(t, "folder", filepath.Base(loaded(t, "data_dir\u00a0= "+quoted).DataDir), "my\u00a0bot")
	}
}

func TestAFileThatCannotBeReadIsNamed(t *testing.T) {
	dir := t.TempDir()
	_, err := Load(filepath.Join(dir, "missing.toml"))
	same(t, "missing file", errors.Is(err, fs.ErrNotExist) && strings.Contains(err.Error(), "missing.toml"), true)
	_, err = Load(dir)
	same(t, "folder", err != nil && strings.HasPrefix(err.Error(), dir+": cannot be read"), true)

	loaded(t, strings.Repeat("#\n", maxFileSize/2))
	refused(t, strings.Repeat("a.", 10_000)+"a = 1", "line 1 is over 16 KB")
	refused(t, "\n["+strings.Repeat(`"a" . `, 1000)+"a]", "line 2 is over 16 KB, or has a key of over 10 parts")
	refused(t, strings.Repeat("#", maxFileSize+1), "is over 256 KB")
}

func TestNoErrorRepeatsAToken(t *testing.T) {
	const token = "0123456789abcdefghijabcdefghij"
	for text, want := range map[string]string{
		`token = "TOKEN"`:                       tokenAdvice,
		`twitch.access_token = "TOKEN"`:         tokenAdvice,
		`twitch.client_secret = "TOKEN"`:        tokenAdvice,
		`twitch.client_id = "oauth:TOKEN"`:      tokenAdvice,
		`twitch.channels = ["oauth:TOKEN"]`:     tokenAdvice,
		`oauth:TOKEN`:                           tokenAdvice,
		`DEFUSEBOT_TOKEN=TOKEN`:                 tokenAdvice,
		`TOKEN`:                                 "line 1",
		`TOKEN = 1`:                             "(hidden) is not a known key",
		`twitch.channels = ["TOKEN"]`:           "twitch.channels[1]",
		`twitch.irc_url = "irc://a:TOKEN@host"`: "twitch.irc_url must be",
		`game.default_mission = "TOKEN"`:        "game.default_mission must be",
	} {
		message := refused(t, strings.Replace(strings.Replace(text, "_TOKEN", "_token", 1), "TOKEN", token, 1), want)
		same(t, message+" holds the token", strings.Contains(message, token[:10]), false)
	}
}

func TestEveryKeyHasAField(t *testing.T) {
	decoded := must(toml.Decode(strings.ReplaceAll(wholeExample(), `"anyone"`, "0"), new(Config)))
	for _, key := range decoded.Undecoded() {
		same(t, key.String()+" has no field, and is in a plain section", sections[key[0]] != nil, false)
	}
}

func TestOneKeyIsSetFromTextWithNoFile(t *testing.T) {
	set := func(key, text string) (Config, string) {
		config := loaded(t, wholeExample())
		err := config.apply(map[string]any{"game": map[string]any{key: text}}, false)
		return config, fmt.Sprint(err)
	}
	want := loaded(t, wholeExample())
	want.Game.ClaimLimit = 3
	got, _ := set("Claim-Limit", "3")
	same(t, "config", got, want)
	for key, text := range map[string]string{"claim_limit": "0", "default_mission": "nope", "next_bomb_after": "5", "claim_limt": "3"} {
		_, message := set(key, text)
		file := strings.Replace(regexp.MustCompile("(?m)^"+key+".*").ReplaceAllString(wholeExample(), ""), "[game]", fmt.Sprintf("[game]\n%s = %q", key, text), 1)
		same(t, key, message, refused(t, file, "game."+key))
	}
}
