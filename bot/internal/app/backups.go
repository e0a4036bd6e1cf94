package app

import (
	"context"
	"errors"
	"slices"

	"defusebot/bot/internal/backup"
)

// backupService saves and restores backups for the control room. It is a control.Backups.
type backupService struct {
	data Data
	// keeper is nil while no database is open.
	keeper *backup.Keeper
	setup  *setup
}

func (b *backupService) List() []backup.File { return b.data.backups.List() }

func (b *backupService) Failure() error {
	if b.keeper == nil {
		return nil
	}
	return b.keeper.Failure()
}

func (b *backupService) Save(ctx context.Context) (string, error) {
	if b.keeper == nil {
		return "", errors.New("there is nothing to back up yet")
	}
	return b.keeper.Write(ctx, "")
}

func (b *backupService) Restore(name string) (string, error) {
	files := b.List()
	i := slices.IndexFunc(files, func(file backup.File) bool { return file.Name() == name })
	if i < 0 {
		return "", errors.New("that backup is no longer there")
	}
	return b.restore(files[i].Path)
}

func (b *backupService) StartAfresh() (string, error) { return b.restore("") }

// restore checks the file while the games go on, and stops them only to put it in place.
func (b *backupService) restore(file string) (done string, err error) {
	r, err := b.data.prepare(file)
	if err != nil {
		return "", err
	}
	defer r.discard()
	var installErr error
	err = b.setup.switchPlan(func(plan Plan) Plan {
		done, installErr = b.data.install(r)
		if installErr != nil {
			return plan
		}
		b.setup.log.Info().Msg(done)
		installErr = b.setup.reloadChoices()
		if chosen := b.setup.config().Twitch.Channels; plan.Here == nil && chosen != nil {
			plan.Channels = chosen
		}
		return plan
	})
	if err != nil {
		return "", err
	}
	return done, installErr
}
