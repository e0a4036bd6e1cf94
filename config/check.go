package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"defusebot/commands"
)

// value is a TOML value as it was typed. Its errors name its key and never quote it,
// since it could be a token.
type value struct {
	key string
	raw any
}

// A check refuses a value, or returns it in the one spelling that its field decodes from.
type check func(value) (any, error)

// KeyError is what is wrong with one key's value. Problem reads on from the key, so that a page can put
// its own name for the field there.
type KeyError struct{ Key, Problem string }

func (e KeyError) Error() string { return e.Key + e.Problem }

func (v value) mustBe(allowed string) error { return KeyError{v.key, " must be " + allowed} }

// scalar checks a single value. It parses trimmed text, so that quotes never matter.
func scalar[T any](allowed string, parse func(string) (T, bool)) check {
	return func(v value) (any, error) {
		switch v.raw.(type) {
		case string, int64, float64, bool:
			text := strings.TrimSpace(fmt.Sprint(v.raw))
			if strings.ContainsRune(text, unicode.ReplacementChar) {
				return nil, fmt.Errorf("%s has letters in another encoding; save the file as UTF-8", v.key)
			}
			if strings.HasPrefix(strings.ToLower(text), "oauth:") {
				return nil, fmt.Errorf("%s: %s", v.key, tokenAdvice)
			}
			if parsed, ok := parse(text); ok {
				return parsed, nil
			}
		}
		return nil, v.mustBe(allowed)
	}
}

// anyText accepts every single value, as clean returns it.
func anyText(clean func(string) string) check {
	return scalar("a single value, with text in quotes", func(text string) (string, bool) { return clean(text), true })
}

var plainText, lowerCaseText = anyText(strings.TrimSpace), anyText(strings.ToLower)

func between(low, high int) check {
	return scalar(fmt.Sprintf("a whole number from %d to %d", low, high), func(text string) (int, bool) {
		n, err := strconv.Atoi(text)
		return n, err == nil && n >= low && n <= high
	})
}

func duration(limit time.Duration, zeroMeans string) check {
	const allowed = `a time with its unit, from "1s" to "%.0fh", such as "90s" or "1h30m"; or "0s" for %s`
	return scalar(fmt.Sprintf(allowed, limit.Hours(), zeroMeans), func(text string) (time.Duration, bool) {
		d, ok := commands.ParseDuration(cmp.Or(strings.TrimPrefix(strings.ToLower(text), zeroMeans), "0s"))
		return d, ok && d <= limit && (d == 0 || d >= time.Second)
	})
}

// listOf takes a lone value for a list of one, and "" for an empty list.
func listOf(each check) check {
	return func(v value) (_ any, err error) {
		items := reflect.ValueOf(v.raw)
		if v.raw != "" && items.Kind() != reflect.Slice {
			item, err := each(v)
			return []any{item}, err
		}
		checked := make([]any, items.Len())
		for i := range checked {
			checked[i], err = each(value{fmt.Sprintf("%s[%d]", v.key, i+1), items.Index(i).Interface()})
			if err != nil {
				return nil, err
			}
		}
		return checked, nil
	}
}

// notPlain matches "-" and whatever cannot be printed.
var notPlain = regexp.MustCompile(`-|[^\pL\pM\pN\pP\pS ]`)

// fields checks a section's values in the order of their names, which it writes in
// lower case and with "_" for "-".
func (v value) fields(checkFor func(name string) check) (_ map[string]any, err error) {
	section, ok := v.raw.(map[string]any)
	if !ok {
		return nil, v.mustBe("a section, with its name in brackets on a line of its own and its keys below")
	}
	checked := map[string]any{}
	for _, typed := range slices.Sorted(maps.Keys(section)) {
		name := notPlain.ReplaceAllString(strings.ToLower(typed), "_")
		field := value{strings.TrimPrefix(v.key+"."+name, "."), section[typed]}
		if _, seen := checked[name]; seen {
			return nil, fmt.Errorf("%s is in the file twice; keep one", field.key)
		}
		checked[name], err = checkFor(name)(field)
		if err != nil {
			return nil, err
		}
	}
	return checked, nil
}

var (
	// channelPage captures the name in a channel's page, pop-out chat, mod view or dashboard.
	channelPage = regexp.MustCompile(`^(?:https?://)?(?:\w+\.)?twitch\.tv/(?:(?:popout|moderator|embed|u)/)*([^/?#]*)`)
	login       = regexp.MustCompile(`^[a-z0-9_]{1,25}$`)
	// sitePages look like channels in an address, and are not.
	sitePages    = []string{"videos", "directory", "settings", "search"}
	clientIDText = regexp.MustCompile(`^[\w-]*$`)
	hostName     = regexp.MustCompile(`^[\w.:%-]*$`)
	ircPorts     = map[string]string{"irc": "6667", "ircs": "6697"}
	// variable matches the start of %APPDATA%\bot or $HOME/bot.
	variable = regexp.MustCompile(`^(%\w+%|\$)`)

	errChannel = errors.New("a channel is its name as in twitch.tv/NAME: up to 25 letters (a to z), digits or underscores")
)

// Channel returns the login that "MyChannel", "#MyChannel", "@MyChannel" or the
// channel's twitch.tv address stands for. Its error does not quote typed.
func Channel(typed string) (string, error) {
	name := strings.ToLower(strings.TrimSpace(typed))
	if page := channelPage.FindStringSubmatch(name); page != nil {
		if slices.Contains(sitePages, page[1]) || strings.Contains(page[0], "clips.twitch.tv") {
			return "", errChannel
		}
		name = page[1]
	}
	name = strings.TrimLeft(name, "#@")
	if !login.MatchString(name) {
		return "", errChannel
	}
	return name, nil
}

func channel(v value) (any, error) {
	typed, err := plainText(v)
	name, badName := Channel(fmt.Sprint(typed))
	if _, isBool := v.raw.(bool); err == nil && (badName != nil || isBool) {
		err = fmt.Errorf(`%s: %w; list them as in ["one", "two"]`, v.key, errChannel)
	}
	return name, err
}

func clientID(text string) (string, bool) { return text, clientIDText.MatchString(text) }

// server refuses a password or a query, which logs would repeat.
func server(schemes ...string) func(string) (string, bool) {
	return func(text string) (string, bool) {
		address, err := url.Parse(strings.TrimRight(text, "/"))
		if err != nil || !slices.Contains(schemes, address.Scheme) || address.Hostname() == "" || address.User != nil || strings.ContainsAny(text, "?#") {
			return "", false
		}
		ircPort, isIRC := ircPorts[address.Scheme]
		if isIRC {
			address.Host = net.JoinHostPort(address.Hostname(), cmp.Or(address.Port(), ircPort))
		}
		return address.String(), (address.Port() == "" || isPort(address.Port())) && (address.Path == "" || !isIRC)
	}
}

// publicURL is short enough to leave a reply room.
func publicURL(text string) (string, bool) {
	address, ok := server("http", "https")(text)
	return address, text == "" || ok && len(address) <= 100
}

func listenAddress(text string) (string, bool) {
	host, port, err := net.SplitHostPort(text)
	return text, text == "" || err == nil && hostName.MatchString(host) && isPort(port)
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

func folder(v value) (any, error) {
	_, quoted := v.raw.(string)
	return scalar("a folder's path in quotes, without variables; ~ stands for your home folder", func(path string) (string, bool) {
		return path, quoted && !variable.MatchString(path)
	})(v)
}

// absoluteDir resolves a path that starts at dir, or with ~.
func absoluteDir(path, dir string) (_ string, err error) {
	if path == "~" || strings.HasPrefix(path, "~/") || strings.HasPrefix(path, `~\`) {
		dir, err = os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("data_dir and backup_dir must be full paths, since the home folder is unknown (%w)", err)
		}
		path = strings.TrimLeft(path[1:], `/\`)
	}
	// On Windows, \bot and D:bot are neither absolute nor below the config's folder.
	if rooted := path != "" && os.IsPathSeparator(path[0]); !rooted && filepath.VolumeName(path) == "" {
		path = filepath.Join(dir, path)
	}
	return filepath.Abs(path)
}
