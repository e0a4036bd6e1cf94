// Package backup keeps the folder of a database's backups: it names them, finds them and thins them out.
package backup

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"defusebot/bot/internal/disk"
)

// The names of the databases, without ".db". "play" has its own, so that it can be used during a stream.
const (
	Twitch = "defusebot"
	Play   = "play"
)

const (
	keptNewest = 3
	keptDays   = 7
	stamp      = "-2006-01-02-150405"
)

// Folder holds the backups of one database.
type Folder struct {
	// Dir is the config's backup_dir. Downloads is data_dir, where a streamer may have put a backup.
	Dir, Downloads string
	// Database is Twitch or Play.
	Database string
}

// File is one backup.
type File struct {
	Path string
	Time time.Time
	Size int64
	// regular says that Save named it without a mark, so that it ages out.
	regular bool
}

// Name is the file's name without its folder.
func (f File) Name() string { return filepath.Base(f.Path) }

// stamped matches the time in a name. The release's names have no seconds.
var stamped = regexp.MustCompile(`-\d{4}-\d\d-\d\d-\d{4}(\d\d)?`)

// List has the newest backup first.
func (f Folder) List() (files []File) {
	for _, dir := range slices.Compact([]string{f.Dir, f.Downloads}) {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil && !info.IsDir() && f.holds(dir, entry.Name()) {
				files = append(files, f.describe(dir, info))
			}
		}
	}
	slices.SortStableFunc(files, func(a, b File) int { return b.Time.Compare(a.Time) })
	return files
}

// holds reports whether a file's name is that of a backup of this database. In a folder of their
// own, backups can have any name.
func (f Folder) holds(dir, name string) bool {
	if !strings.EqualFold(filepath.Ext(name), ".db") {
		return false
	}
	if dir == f.Downloads || f.Database == Play {
		return strings.HasPrefix(name, f.Database+"-")
	}
	return !strings.HasPrefix(name, Play+"-")
}

// describe dates a file by its name if it can, since copying a file changes its time.
func (f Folder) describe(dir string, info os.FileInfo) File {
	file := File{Path: filepath.Join(dir, info.Name()), Time: info.ModTime(), Size: info.Size()}
	found := stamped.FindString(info.Name())
	if named, err := time.ParseInLocation(stamp[:len(found)], found, time.Local); found != "" && err == nil {
		file.Time = named
	}
	file.regular = dir == f.Dir && info.Name() == f.Database+file.Time.Format(stamp)+".db"
	return file
}

// Save has write make a new backup, and keeps it only if that succeeds. A backup with a mark in its
// name never ages out.
func (f Folder) Save(mark string, write func(path string) error) (path string, err error) {
	draft, discard, err := f.Draft(f.Dir)
	if err != nil {
		return "", err
	}
	defer discard()
	if err := write(draft); err != nil {
		return "", err
	}
	// The newest backup must have the latest name, even within a second or after the clock was set back.
	at := time.Now().Truncate(time.Second)
	if files := f.List(); len(files) > 0 && !at.After(files[0].Time) {
		at = files[0].Time.Add(time.Second)
	}
	path = filepath.Join(f.Dir, f.Database+at.Format(stamp)+mark+".db")
	if err := os.Rename(draft, path); err != nil {
		return "", err
	}
	disk.SyncFolder(f.Dir)
	f.thinOut()
	return path, nil
}

// Draft returns a path in a new folder within dir, for a file that is not yet whole.
func (f Folder) Draft(dir string) (path string, discard func(), err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", nil, err
	}
	folder, err := os.MkdirTemp(dir, f.draftPrefix())
	return filepath.Join(folder, "draft"), func() { _ = os.RemoveAll(folder) }, err
}

func (f Folder) draftPrefix() string { return "unfinished-" + f.Database + "-" }

// ClearDrafts deletes what a killed process left unfinished. The caller must hold the database's lock.
func (f Folder) ClearDrafts() {
	for _, dir := range []string{f.Dir, f.Downloads} {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), f.draftPrefix()) {
				_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
			}
		}
	}
}

// thinOut keeps the newest backups, and the last one of each recent day that has any.
func (f Folder) thinOut() {
	var days []string
	for i, file := range slices.DeleteFunc(f.List(), func(file File) bool { return !file.regular }) {
		day := file.Time.Format(time.DateOnly)
		if !slices.Contains(days, day) && len(days) < keptDays {
			days = append(days, day)
		} else if i >= keptNewest {
			_ = os.Remove(file.Path)
		}
	}
}
