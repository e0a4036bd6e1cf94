package app

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"defusebot/config"
)

// ErrNoChannel ends a run that has no channel, and no way to be given one.
var ErrNoChannel = errors.New(`no channel to join: use "defusebot run --channel NAME", or set twitch.channels in config.toml`)

// await asks in the terminal and in the browser at once: for the cure of a loss or, with none, for
// a channel. An answer switches the plan, which ends ctx.
func (h *Host) await(ctx context.Context, data Data, loss *lossError, served func()) error {
	backups := &backupService{data: data, setup: h.setup}
	ask, problem, unanswered := h.askChannel, "", ErrNoChannel
	if loss != nil {
		ask = func(ctx context.Context) error { return h.askRestore(ctx, backups, *loss) }
		problem, unanswered = loss.cause.Error(), *loss
	}
	// A port that is taken is reported once there is something to play.
	_ = h.Listen()
	h.show(ctx, nil, backups, problem)
	served()
	if h.Ask == nil {
		<-ctx.Done()
		return nil
	}
	if h.site != nil {
		_, _ = fmt.Fprintf(h.out, "Control room: %s\nSet the bot up there, or answer here.\n", h.ControlURL())
		h.Browse(h.ControlURL())
	}
	noTerminal := make(chan struct{})
	// The switch that an answer makes waits for this call to return, so the question has its own goroutine.
	go func() {
		if ask(ctx) != nil && ctx.Err() == nil && h.site == nil {
			close(noTerminal)
		}
	}()
	select {
	case <-noTerminal:
		return unanswered
	case <-ctx.Done():
		return nil
	}
}

// askChannel returns an error only if the terminal gives no answer.
func (h *Host) askChannel(ctx context.Context) error {
	for {
		typed, err := h.Ask(ctx, "Which Twitch channel should the bot join? ")
		if err != nil {
			return err
		}
		name, err := config.Channel(typed)
		if err != nil {
			_, _ = fmt.Fprintf(h.out, "That is no channel: %v.\n", err)
			continue
		}
		if err := h.setup.GoLive(name); err != nil {
			h.fail(hostFailure{err})
		}
		return nil
	}
}

// askRestore returns an error only if the terminal gives no answer.
func (h *Host) askRestore(ctx context.Context, backups *backupService, loss lossError) error {
	_, _ = fmt.Fprintf(h.out, "%v.\n", loss.cause)
	question := `No backup was found. Type "afresh" to start with no scores: `
	if loss.newest != "" {
		question = fmt.Sprintf(`Type "restore" to get the scores back from %s, or "afresh" to start with none: `, loss.newest)
	}
	for {
		typed, err := h.Ask(ctx, question)
		if err != nil {
			return err
		}
		switch answer := strings.ToLower(strings.Trim(typed, ` "`)); {
		case answer == "restore" && loss.newest != "":
			_, err = backups.Restore(filepath.Base(loss.newest))
		case answer == "afresh":
			_, err = backups.StartAfresh()
		default:
			continue
		}
		if err == nil {
			return nil
		}
		_, _ = fmt.Fprintf(h.out, "%v.\n", err)
	}
}
