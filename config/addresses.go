package config

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const maxChannels = 100

var (
	// channelPage captures the name in a channel's page, pop-out chat, mod view or dashboard.
	channelPage = regexp.MustCompile(`^(?:https?://)?(?:\w+\.)?twitch\.tv/(?:(?:popout|moderator|embed|u)/)*([^/?#]*)`)
	login       = regexp.MustCompile(`^[a-z0-9_]{1,25}$`)
	// sitePages look like channels in an address, and are not.
	sitePages = []string{"videos", "directory", "settings", "search"}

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

func channels(v value) ([]string, error) {
	var names []string
	for _, item := range v.items() {
		typed, err := item.text()
		if err != nil {
			return nil, err
		}
		name, err := Channel(typed)
		if _, truth := item.raw.(bool); err != nil || truth {
			return nil, fmt.Errorf(`%s: %w; list them as in ["one", "two"]`, item.key, errChannel)
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		if len(names) > maxChannels {
			return nil, v.mustBe("a list of at most %d channels", maxChannels)
		}
	}
	return names, nil
}

var lettersAndDigits = regexp.MustCompile(`^[\w-]*$`)

func clientID(v value) (string, error) {
	id, err := v.text()
	if !lettersAndDigits.MatchString(id) {
		return "", v.mustBe("the Client ID of your application at dev.twitch.tv/console: letters and digits")
	}
	return id, err
}

var ircPorts = map[string]string{"irc": "6667", "ircs": "6697"}

func ircURL(v value) (string, error) {
	address, ok := server(v, "irc", "ircs")
	if !ok || address.Path != "" {
		return "", v.mustBe("ircs://HOST:PORT for TLS or irc://HOST:PORT for plain TCP, as in %q", Default().Twitch.IRCURL)
	}
	address.Host = net.JoinHostPort(address.Hostname(), cmp.Or(address.Port(), ircPorts[address.Scheme]))
	return address.String(), nil
}

func authURL(v value) (string, error) {
	address, ok := server(v, "http", "https")
	if !ok {
		return "", v.mustBe("an https:// or http:// address, as in %q", Default().Twitch.AuthURL)
	}
	return address.String(), nil
}

// server refuses a password or a query, which logs would repeat.
func server(v value, schemes ...string) (*url.URL, bool) {
	text, _ := v.text()
	address, err := url.Parse(strings.TrimRight(text, "/"))
	return address, err == nil && slices.Contains(schemes, address.Scheme) && address.Hostname() != "" &&
		(address.Port() == "" || isPort(address.Port())) && address.User == nil && !strings.ContainsAny(text, "?#")
}

var hostName = regexp.MustCompile(`^[\w.:%-]*$`)

func listenAddress(v value) (string, error) {
	address, err := v.text()
	if address == "" {
		return "", err
	}
	if host, port, err := net.SplitHostPort(address); err != nil || !hostName.MatchString(host) || !isPort(port) {
		return "", v.mustBe(`HOST:PORT with a port up to 65535, as in %q, or "" for no overlay`, Default().Overlay.Listen)
	}
	return address, nil
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}
