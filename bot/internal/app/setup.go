package app

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pkg/browser"
	"github.com/rs/zerolog"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/control"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/commands"
	"defusebot/config"
	"defusebot/modules/catalog"
)

// planSwitch asks the Host to stop its plan, and to follow the one that change makes of it.
type planSwitch struct {
	change func(Plan) Plan
	// served is called once the new plan's pages are.
	served func()
}

// setup carries out and remembers what the streamer chooses in the browser. It is a control.Bot.
type setup struct {
	// ctx is the Host's run.
	ctx      context.Context
	log      zerolog.Logger
	own      config.Config
	fixed    string
	login    *login
	switches chan planSwitch
	// switching lets one plan start before the next can stop it.
	switching sync.Mutex

	mu      sync.Mutex
	choices Choices
	loops   []*channel.Loop
}

func (s *setup) config() config.Config {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.choices.Under(s.own)
}

func (s *setup) choicesText() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.choices.Text()
}

func (s *setup) reloadChoices() error {
	choices, err := LoadChoices(s.own.DataDir)
	if err == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.choices = choices
	}
	return err
}

// use names the channels that get each change of the config.
func (s *setup) use(loops []*channel.Loop) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.loops = loops
}

// choose makes a change only if it can be saved.
func (s *setup) choose(change func(*Choices)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	changed := s.choices
	change(&changed)
	if err := changed.save(); err != nil {
		return err
	}
	s.choices = changed
	for _, loop := range s.loops {
		loop.SetConfig(changed.Under(s.own))
	}
	return nil
}

func (s *setup) Setup() control.Setup {
	s.mu.Lock()
	defer s.mu.Unlock()
	state := control.Setup{Fixed: s.fixed, Login: s.login.status()}
	for _, m := range s.choices.missions {
		if commands.FindMission(s.own.OwnMissions, m.Name) == nil {
			state.Missions = append(state.Missions, m.Name)
		}
	}
	return state
}

func (s *setup) PlayHere() error {
	return s.switchTo(Plan{Here: func(ctx context.Context, _ chat.Listener) error {
		<-ctx.Done()
		return nil
	}})
}

func (s *setup) GoLive(name string) error { return s.switchTo(Plan{Channels: []string{name}}) }

func (s *setup) switchTo(plan Plan) error {
	if s.fixed != "" {
		return errors.New(s.fixed)
	}
	if plan.Channels != nil {
		if err := s.choose(func(c *Choices) { c.channels = plan.Channels }); err != nil {
			return err
		}
	}
	return s.switchPlan(func(Plan) Plan { return plan })
}

// switchPlan returns once the changed plan is being served. Change runs while no database is open.
func (s *setup) switchPlan(change func(Plan) Plan) error {
	s.switching.Lock()
	defer s.switching.Unlock()
	served := make(chan struct{})
	select {
	case s.switches <- planSwitch{change, func() { close(served) }}:
	case <-s.ctx.Done():
	}
	select {
	case <-served:
		return nil
	case <-s.ctx.Done():
		return errors.New("the bot has stopped, and its window says why")
	}
}

var clientIDText = regexp.MustCompile(`^[\w-]{1,100}$`)

func (s *setup) LogIn(typed string) error {
	id := strings.Trim(typed, " \t\r\n\"'\u00a0\ufeff")
	if !clientIDText.MatchString(id) {
		return errors.New("a Client ID is about 30 letters and digits, from the application's page")
	}
	// An ID is saved only once Twitch knows it, since a pasted secret looks the same.
	if err := s.login.start(s.ctx, id); err != nil {
		return err
	}
	return s.choose(func(c *Choices) { c.clientID = id })
}

func (*setup) Browse(address string) error {
	browser.Stdout, browser.Stderr = nil, nil
	opened := make(chan error, 1)
	go func() { opened <- browser.OpenURL(address) }()
	select {
	case err := <-opened:
		if err != nil {
			return errors.New("no browser could be opened: select the address, and copy it by hand")
		}
	case <-time.After(2 * time.Second):
		// The command lasts for as long as a browser that it has started.
	}
	return nil
}

func (s *setup) CancelLogin() { s.login.cancel() }

func (s *setup) LogOut() error {
	err := auth.LogOut(s.ctx, s.login.options)
	if err == nil || errors.Is(err, auth.ErrNotRevoked) {
		s.login.tokenChanged()
	}
	return err
}

func (s *setup) SaveMission(m catalog.Mission, replaced string) error {
	switch {
	case m.Name == "default":
		return errors.New("choose another name, since the word default resets a setting")
	case m.Name == "":
		return errors.New("give the mission a name of one word")
	case commands.FindMission(s.config().Missions, m.Name) != nil && (m.Name != replaced || !slices.Contains(s.Setup().Missions, replaced)):
		return errors.New("there is a mission of that name already")
	}
	if err := config.CheckName(m.Name, nil); err != nil {
		return err
	}
	return s.choose(func(c *Choices) {
		c.dropMission(m.Name)
		c.missions = append(c.missions, m)
	})
}

func (s *setup) DeleteMission(name string) error {
	return s.choose(func(c *Choices) { c.dropMission(name) })
}
