package config

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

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

func listenAddress(text string) (string, bool) {
	host, port, err := net.SplitHostPort(text)
	return text, text == "" || err == nil && hostName.MatchString(host) && isPort(port)
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

func dataDir(v value) (any, error) {
	_, quoted := v.raw.(string)
	return scalar("a folder's path in quotes, without variables; ~ stands for your home folder", func(path string) (string, bool) {
		return path, quoted && !variable.MatchString(path)
	})(v)
}

// absoluteDataDir resolves a path that starts at dir, or with ~.
func absoluteDataDir(path, dir string) (_ string, err error) {
	if path == "~" || strings.HasPrefix(path, "~/") || strings.HasPrefix(path, `~\`) {
		if dir, err = os.UserHomeDir(); err != nil {
			return "", fmt.Errorf("data_dir must be a full path, since the home folder is unknown (%w)", err)
		}
		path = strings.TrimLeft(path[1:], `/\`)
	}
	// On Windows, \bot and D:bot are neither absolute nor below the config's folder.
	if rooted := path != "" && os.IsPathSeparator(path[0]); !rooted && filepath.VolumeName(path) == "" {
		path = filepath.Join(dir, path)
	}
	return filepath.Abs(path)
}
