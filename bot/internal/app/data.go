package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/backup"
	"defusebot/bot/internal/store"
	"defusebot/config"
)

// Data is one of the two databases in data_dir, with its backups.
type Data struct {
	backups   backup.Folder
	keepBombs int
}

// DataOf is the data of backup.Twitch or backup.Play.
func DataOf(cfg config.Config, database string) Data {
	dir := cmp.Or(cfg.BackupDir, filepath.Join(cfg.DataDir, "backups"))
	return Data{backup.Folder{Dir: dir, Downloads: cfg.DataDir, Database: database}, cfg.Game.KeepBombs}
}

func (d Data) path() string { return filepath.Join(d.backups.Downloads, d.backups.Database+".db") }

// lossError is a database that the bot cannot go on with.
type lossError struct {
	cause error
	// newest is the path of the newest backup, or empty.
	newest string
	// command is how "defusebot restore" is called for this database.
	command string
}

func (e lossError) Error() string {
	if e.newest == "" {
		return fmt.Sprintf(`%v, and no backup was found. Run "%s FILE" if you have one, or "%[2]s --afresh" to start with no scores`, e.cause, e.command)
	}
	return fmt.Sprintf(`%v. Run "%s" to get the scores back from %s, or "%[2]s --afresh" to start with none`, e.cause, e.command, e.newest)
}

func (d Data) loss(cause error) lossError {
	loss := lossError{cause: cause, command: "defusebot restore"}
	if d.backups.Database == backup.Play {
		loss.command += " --play"
	}
	if files := d.backups.List(); len(files) > 0 {
		loss.newest = files[0].Path
	}
	return loss
}

// CheckPresent refuses to start afresh unasked, where a backup shows that there were scores.
func (d Data) CheckPresent() error {
	info, err := os.Stat(d.path())
	if err == nil && info.Size() > 0 || len(d.backups.List()) == 0 {
		return nil
	}
	if err == nil {
		return d.loss(fmt.Errorf("%s is empty", d.path()))
	}
	return d.loss(fmt.Errorf("%s is missing", d.path()))
}

// OpenData is a database in use.
type OpenData struct {
	Store  *store.Store
	Keeper *backup.Keeper
	data   Data
}

// Open locks the database. Its backups get the text that choices returns.
func (d Data) Open(ctx context.Context, choices func() []byte, log zerolog.Logger) (*OpenData, error) {
	if err := d.CheckPresent(); err != nil {
		return nil, err
	}
	if info, err := os.Stat(d.path()); err == nil && info.Size() == 0 {
		log.Error().Str("file", d.path()).Msg(`the database is an empty file, and no backup was found: if you have one, stop the bot and run "defusebot restore FILE"`)
	}
	db, err := store.Open(d.path(), d.keepBombs)
	if errors.Is(err, store.ErrDamaged) {
		return nil, d.loss(err)
	} else if err != nil {
		return nil, err
	}
	d.backups.ClearDrafts()
	open := &OpenData{db, &backup.Keeper{Folder: d.backups, Source: db, Choices: choices, Log: log}, d}
	open.saveSurplus(ctx, log)
	return open, nil
}

// saveSurplus backs up the pages that a lower keep_bombs is about to delete.
func (o *OpenData) saveSurplus(ctx context.Context, log zerolog.Logger) {
	const mark = "-all-pages"
	pages, err := o.Store.Surplus()
	if pages == 0 && err == nil {
		return
	}
	path, err := o.Keeper.Write(ctx, mark)
	if err != nil || o.Store.DeleteSurplus() != nil {
		o.Store.KeepBombs(math.MaxInt32)
		return
	}
	log.Warn().Int("pages", pages).Str("backup", path).Msg("deleted the oldest bombs' pages, which were past game.keep_bombs: that backup has them, and stays until you delete it")
}

// SeasonBackup writes a backup before a new season. It ages out as the others do, since viewers who ask to
// be forgotten are promised that.
func (o *OpenData) SeasonBackup() error {
	_, err := o.Keeper.Write(context.Background(), "")
	return err
}

// Close returns the error that ended the run, or instead the loss of the files with its cure. It
// first saves what the connection still holds.
func (o *OpenData) Close(runErr error) error {
	if errors.Is(o.Store.Check(), store.ErrLost) {
		// The cure names the newest backup, whether or not it is this one.
		_, _ = o.Keeper.Write(context.Background(), "")
	}
	closeErr := o.Store.Close()
	if loss := o.Store.Loss(); loss != nil {
		return o.data.loss(loss)
	}
	return errors.Join(runErr, closeErr)
}
