package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"defusebot/bot/internal/backup"
	"defusebot/bot/internal/disk"
	"defusebot/bot/internal/store"
	"defusebot/config"
)

// restoration is a checked backup that has not yet replaced anything.
type restoration struct {
	draft store.Draft
	// source is the backup's path, or empty for a start with no scores.
	source  string
	discard func()
}

// prepare checks a backup or, with no file, makes an empty database.
func (d Data) prepare(file string) (r restoration, err error) {
	var path string
	path, r.discard, err = d.backups.Draft(d.backups.Downloads)
	if err != nil {
		return r, fmt.Errorf("nothing can be restored, since data_dir cannot be written to: %w", err)
	}
	if file == "" {
		r.draft, err = store.PrepareEmpty(path)
	} else {
		r.draft, err = store.Prepare(file, path)
	}
	if err != nil {
		r.discard()
		return r, fmt.Errorf("%w; nothing was changed", err)
	}
	r.source = file
	return r, nil
}

// install replaces the database and the control room's choices, and says what it did.
func (d Data) install(r restoration) (done string, err error) {
	var others []string
	if r.draft.Choices != nil {
		others = append(others, choicesPath(d.backups.Downloads))
	}
	kept, err := r.draft.Replace(d.path(), others...)
	if err == nil && r.draft.Choices != nil {
		err = disk.Replace(others[0], r.draft.Choices)
	}
	disk.SyncFolder(d.backups.Downloads)
	done = "Restored " + r.source + "."
	if r.source == "" {
		done = "Started afresh, with no scores."
	}
	if kept != "" {
		done += " What it replaced is in " + kept + "."
	}
	return done, err
}

// Restore puts a backup in the place of the database that it is of, and says what it did. With no
// file it takes the named database's newest backup or, with afresh, an empty database.
func Restore(cfg config.Config, database, file string, afresh bool) (done string, err error) {
	data, twitch, play := DataOf(cfg, database), DataOf(cfg, backup.Twitch), DataOf(cfg, backup.Play)
	if file == "" && !afresh {
		files := append(data.backups.List(), play.backups.List()...)
		if len(files) == 0 {
			return "", fmt.Errorf("there is no backup in %s: name one, as in defusebot restore FILE", data.backups.Dir)
		}
		file = files[0].Path
	}
	r, err := data.prepare(file)
	if err != nil {
		return "", err
	}
	defer r.discard()
	if cmp.Or(store.CheckUnused(twitch.path()), store.CheckUnused(play.path())) != nil {
		return "", errors.New("the bot is running, or a database tool has its file open: stop it first, or restore under Health in the control room")
	}
	if slices.Equal(r.draft.Channels, []string{ConsoleChannel}) {
		data = play
	}
	return data.install(r)
}

// AdoptBackup restores a backup that was renamed to take the database's place, so that its saved
// missions come back too and no old log is replayed onto it.
func AdoptBackup(cfg config.Config, database string) error {
	data := DataOf(cfg, database)
	if !store.IsBackup(data.path()) {
		return nil
	}
	r, err := data.prepare(data.path())
	if err != nil {
		// Opening the file says what is wrong with it, and the cure.
		return nil
	}
	defer r.discard()
	_, err = data.install(r)
	return err
}
