package control

import (
	"cmp"
	"net/http"

	"defusebot/config"
	"defusebot/modules/catalog"
)

// Bot is what set-up can change. Its errors are for the streamer.
type Bot interface {
	Setup() Setup
	// PlayHere and GoLive return once the new channel is being served.
	PlayHere() error
	GoLive(channel string) error
	// LogIn returns once there is a code to show.
	LogIn(clientID string) error
	CancelLogin()
	LogOut() error
	// SaveMission takes a name that is in use only if that is the replaced mission's.
	SaveMission(m catalog.Mission, replaced string) error
	DeleteMission(name string) error
	// Browse opens an address in the user's own browser.
	Browse(address string) error
}

// Setup is how far set-up has come.
type Setup struct {
	// Fixed says why the channel cannot be changed from the browser, or is empty.
	Fixed string
	Login Login
	// Missions are the names of those that were saved from the browser.
	Missions []string
}

// Login is the state of the bot's account.
type Login struct {
	ClientID string
	// Code and the Address to enter it at are set while a login waits for approval.
	Code, Address string
	// Problem says why the last login failed, or that the saved one no longer works.
	Problem string
	// Saved says that the bot has a login, whether or not it has connected yet.
	Saved bool
	// FromEnvironment says that DEFUSEBOT_TOKEN takes the place of a login.
	FromEnvironment bool
}

func (c room) playHere(*http.Request) (answer, error) { return answer{Go: "/play"}, c.Bot.PlayHere() }

func (c room) goLive(r *http.Request) (answer, error) {
	name, err := config.Channel(r.PostFormValue("name"))
	if err != nil {
		return answer{}, fieldError{err, "name"}
	}
	return answer{Go: "/control/setup"}, c.Bot.GoLive(name)
}

func (c room) logIn(r *http.Request) (answer, error) {
	if err := c.Bot.LogIn(r.PostFormValue("client_id")); err != nil {
		return answer{}, fieldError{err, "client_id"}
	}
	return answer{}, nil
}

func (c room) cancelLogin(*http.Request) (answer, error) {
	c.Bot.CancelLogin()
	return answer{}, nil
}

func (c room) logOut(*http.Request) (answer, error) {
	return answer{Done: "The bot now only listens."}, c.Bot.LogOut()
}

// dockAddress hands the key to the clipboard, so that no page has to show it.
func (c room) dockAddress(*http.Request) (answer, error) {
	return answer{Copy: c.Guard.URL("/control")}, nil
}

// registerAddress is where a streamer registers the bot's application.
const registerAddress = "https://dev.twitch.tv/console/apps/create"

// openAddress is for a dock, whose own links open where Twitch's login does not work. It opens the
// code's address, or else that for registering, and never one that the request names.
func (c room) openAddress(*http.Request) (answer, error) {
	return answer{Done: "Look for it in your browser."}, c.Bot.Browse(cmp.Or(c.Bot.Setup().Login.Address, registerAddress))
}
