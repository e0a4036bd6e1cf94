package control

import (
	"errors"
	"net/http"
	"time"
)

const (
	helloText     = "Hello! The bomb bot can speak in this chat."
	backupTimeout = 10 * time.Minute
)

func (c room) hello(r *http.Request) (answer, error) {
	loop, err := c.channel(r)
	if err != nil || c.Twitch == nil {
		return answer{}, errors.New("the bot is not in that Twitch channel")
	}
	return answer{Done: "Twitch took the message. Look for it in #" + loop.Name() + "."}, c.Twitch.Hello(r.Context(), loop.Name(), helloText)
}

func (c room) backup(w http.ResponseWriter, r *http.Request) {
	if c.Backup == nil {
		http.NotFound(w, r)
		return
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(backupTimeout))
	name := "play"
	if c.Twitch != nil {
		name = "defusebot"
	}
	w.Header().Set("Content-Type", "application/vnd.sqlite3")
	w.Header().Set("Content-Disposition", "attachment; filename="+name+time.Now().Format("-2006-01-02-1504")+".db")
	if err := c.Backup(w); err != nil {
		c.Log.Error().Err(err).Msg("the backup failed")
		// The browser then reports a failed download, where it would keep half a file.
		panic(http.ErrAbortHandler)
	}
}
