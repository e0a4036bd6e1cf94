package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/overlay"
	"defusebot/bot/internal/store"
	"defusebot/commands"
	"defusebot/config"
	"defusebot/modules/catalog"
)

// stage is all that play and run have in common: the store, the channels and the
// overlay. Only their chat differs.
type stage struct {
	config config.Config
	log    zerolog.Logger
	store  *store.Store
	// overlay is nil if the config wants none.
	overlay *overlay.Server
	loops   []*channel.Loop
}

// openStage takes the database and the overlay's port. The caller must close it.
func openStage(cfg config.Config, database string, log zerolog.Logger) (*stage, error) {
	db, err := store.Open(database, cfg.Game.KeepBombs)
	if err != nil {
		return nil, err
	}
	s := &stage{config: cfg, log: log, store: db}
	if cfg.Overlay.Listen != "" {
		if s.overlay, err = overlay.Listen(cfg.Overlay.Listen); err != nil {
			return nil, errors.Join(err, db.Close())
		}
	}
	return s, nil
}

func (s *stage) close() error {
	if s.overlay != nil {
		// Serving has usually closed the port already.
		_ = s.overlay.Close()
	}
	return s.store.Close()
}

func channelOptions(name string, cfg config.Config, db channel.Store, log zerolog.Logger) channel.Options {
	return channel.Options{
		Name: name,
		Rules: game.Rules{
			Missions:       cfg.Missions,
			DefaultMission: cfg.Game.DefaultMission,
			WhoMayRun:      cfg.Game.WhoMayRun,
			NextBombAfter:  cfg.Game.NextBombAfter,
			ClaimLimit:     cfg.Game.ClaimLimit,
			Settings:       cfg.Settings,
		},
		Disabled: cfg.Chat.Disabled,
		Store:    db,
		Log:      log,
	}
}

func (s *stage) addChannel(name string, place channel.Place) (*channel.Loop, error) {
	session, err := channel.Open(channelOptions(name, s.config, s.store, s.log))
	if err != nil {
		return nil, err
	}
	loop := channel.NewLoop(session, place)
	s.loops = append(s.loops, loop)
	return loop, nil
}

func (s *stage) printOverlayAddress(out io.Writer) {
	if s.overlay != nil {
		_, _ = fmt.Fprintln(out, "Overlay, for a browser or an OBS browser source:", s.overlay.URL())
	}
}

// perform plays until ctx ends or chat returns. Chat's context ends only after the
// channels have stopped, so that their last replies can still go out.
func (s *stage) perform(ctx context.Context, chat func(context.Context) error) error {
	chatCtx, endChat := context.WithCancel(context.WithoutCancel(ctx))
	defer endChat()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	var running sync.WaitGroup
	var chatErr, overlayErr error
	running.Go(func() {
		defer stop()
		chatErr = chat(chatCtx)
	})
	if s.overlay != nil {
		running.Go(func() {
			defer stop()
			overlayErr = s.overlay.Serve(ctx, s.overlayOptions())
		})
	}
	saveErr := channel.RunAll(ctx, s.loops, s.store)
	endChat()
	running.Wait()
	return errors.Join(chatErr, overlayErr, saveErr)
}

func (s *stage) overlayOptions() overlay.Options {
	o := overlay.Options{Archive: s.store, Kinds: catalog.Kinds(), Log: s.log}
	o.Commands = slices.DeleteFunc(commands.Table(), func(spec commands.Spec) bool {
		return slices.Contains(s.config.Chat.Disabled, spec.Name)
	})
	for _, loop := range s.loops {
		o.Channels = append(o.Channels, loop)
	}
	return o
}
