package backup

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

type fakeSource struct {
	changes atomic.Int64
	full    atomic.Bool
}

func (s *fakeSource) Changes() int64 { return s.changes.Load() }

func (s *fakeSource) Backup(_ context.Context, path string, _ []byte) error {
	if err := os.WriteFile(path, nil, 0o600); err != nil || !s.full.Load() {
		return err
	}
	return errors.New("the disk is full")
}

func runKeeper(t *testing.T) (*Keeper, *fakeSource) {
	dir, source := t.TempDir(), &fakeSource{}
	k := &Keeper{Folder: Folder{filepath.Join(dir, "backups"), dir, Twitch}, Source: source, Choices: func() []byte { return nil }}
	go k.Run(t.Context())
	synctest.Wait()
	return k, source
}

func ages(k *Keeper) (hours []int) {
	synctest.Wait()
	for _, file := range k.List() {
		hours = append(hours, int(time.Since(file.Time)/time.Hour))
	}
	return hours
}

func TestABackupFollowsTheStartAndEachHourWithAChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, source := runKeeper(t)
		time.Sleep(150 * time.Minute)
		source.changes.Add(1)
		time.Sleep(3 * time.Hour)
		if got := ages(k); !slices.Equal(got, []int{2, 5}) {
			t.Errorf("the backups are %v hours old", got)
		}
	})
}

func TestTheNewestThreeAndOneForEachOfSevenDaysAreKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, source := runKeeper(t)
		marked, _ := k.Write(t.Context(), "-mark")
		time.Sleep(time.Minute)
		for range 10*24 + 12 {
			source.changes.Add(1)
			time.Sleep(time.Hour)
		}
		days := map[string]bool{}
		for _, file := range k.List() {
			days[file.Time.Format(time.DateOnly)] = true
		}
		if got := ages(k); len(got) > 10 || !slices.Equal(got[:3], []int{0, 1, 2}) || len(days) != 8 || k.List()[len(got)-1].Path != marked {
			t.Errorf("the backups are %v hours old", got)
		}
	})
}

func TestAFailedBackupIsReportedLeavesNothingAndIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, source := runKeeper(t)
		source.full.Store(true)
		source.changes.Add(1)
		time.Sleep(61 * time.Minute)
		if entries, _ := os.ReadDir(k.Dir); k.Failure() == nil || len(entries) != 1 {
			t.Errorf("the failure is %v, and the folder holds %v", k.Failure(), entries)
		}
		source.full.Store(false)
		time.Sleep(time.Hour)
		if k.Failure() != nil || len(k.List()) != 2 {
			t.Errorf("the failure is %v, with %v", k.Failure(), k.List())
		}
	})
}

func TestAKilledBackupsDraftIsCleared(t *testing.T) {
	dir := t.TempDir()
	folder := Folder{filepath.Join(dir, "backups"), dir, Twitch}
	if _, _, err := folder.Draft(folder.Dir); err != nil {
		t.Fatal(err)
	}
	folder.ClearDrafts()
	if entries, _ := os.ReadDir(folder.Dir); len(entries) != 0 {
		t.Errorf("the folder holds %v", entries)
	}
}
