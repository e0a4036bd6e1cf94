// Package disk writes small files so that a power cut leaves either the old content or the new.
package disk

import (
	"cmp"
	"os"
	"path/filepath"
)

// Replace writes a file that only its owner can read, and creates its folder if need be.
func Replace(path string, content []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, filepath.Base(path)+"-*.tmp")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = draft.Write(content)
	err = cmp.Or(err, draft.Sync(), draft.Close())
	if err != nil {
		return err
	}
	defer SyncFolder(dir)
	return os.Rename(draft.Name(), path)
}

// SyncFolder puts a folder's renames on the disk. Windows refuses, and needs no such call.
func SyncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}
