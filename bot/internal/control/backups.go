package control

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"time"

	"defusebot/bot/internal/backup"
)

// Backups are those of the database in use. The errors are for the streamer.
type Backups interface {
	List() []backup.File
	// Failure is why the last backup could not be written, or nil.
	Failure() error
	Save(context.Context) (path string, err error)
	// Restore and StartAfresh return once the bot runs again, and say what they did.
	Restore(name string) (done string, err error)
	StartAfresh() (done string, err error)
}

func (c room) saveBackup(r *http.Request) (answer, error) {
	path, err := c.Backups.Save(r.Context())
	if err != nil {
		return answer{}, fmt.Errorf("the backup was not saved: %w", err)
	}
	return answer{Done: "Saved as " + path}, nil
}

func (c room) restore(r *http.Request) (answer, error) {
	done, err := c.Backups.Restore(r.PostFormValue("name"))
	return answer{Done: done}, err
}

func (c room) startAfresh(*http.Request) (answer, error) {
	if c.Loss == "" {
		return answer{}, errors.New("the database is in order")
	}
	done, err := c.Backups.StartAfresh()
	return answer{Done: done}, err
}

// downloadBackup is for a browser outside OBS, whose docks drop downloads.
func (c room) downloadBackup(w http.ResponseWriter, r *http.Request) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(longestAction))
	path, err := c.Backups.Save(r.Context())
	if err != nil {
		http.Error(w, "The backup was not saved: "+err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "application/vnd.sqlite3")
	w.Header().Set("Content-Disposition", "attachment; filename="+filepath.Base(path))
	http.ServeFile(w, r, path)
}
