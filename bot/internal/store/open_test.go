package store

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"defusebot/bot/internal/record"
)

// mentions wants an error of one line that holds every phrase.
func mentions(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) || strings.Contains(err.Error(), "\n") {
			t.Fatalf("got %v, want one line with %q", err, phrase)
		}
	}
}

func fingerprints(dir string) map[string][sha256.Size]byte {
	files := map[string][sha256.Size]byte{}
	for _, file := range must(os.ReadDir(dir)) {
		if !strings.HasSuffix(file.Name(), "-shm") {
			files[file.Name()] = sha256.Sum256(must(os.ReadFile(filepath.Join(dir, file.Name()))))
		}
	}
	return files
}

func refused(t *testing.T, dir string, cause refusal) {
	t.Helper()
	before := fingerprints(dir)
	_, err := openIn(dir, 1)
	mentions(t, err, filepath.Join(dir, fileName), string(cause))
	same(t, "files", fingerprints(dir), before)
}

var holderMove = record.Change{Clock: clock(1, 5), Parts: []record.Part{part("1", "held")}}

// TestMain doubles as a second process, which commits, runs its arguments as SQL
// and keeps the store open until its input ends.
func TestMain(m *testing.M) {
	dir := os.Getenv("STORE_TEST_HOLD")
	if dir == "" {
		os.Exit(m.Run())
	}
	store := must(openIn(dir, 1))
	fmt.Println(store.Commit(holderMove), store.use("", func(db *database) { db.script(os.Args[1]) }))
	must(io.Copy(io.Discard, os.Stdin))
}

func hold(t *testing.T, dir, statements string) (kill func()) {
	holder := exec.Command(must(os.Executable()), statements)
	holder.Env = append(os.Environ(), "STORE_TEST_HOLD="+dir)
	must(holder.StdinPipe())
	output := must(holder.StdoutPipe())
	succeed(t, holder.Start())
	kill = func() { _, _ = holder.Process.Kill(), holder.Wait() }
	t.Cleanup(kill)
	same(t, "holder's errors", must(bufio.NewReader(output).ReadString('\n')), "<nil> <nil>\n")
	return kill
}

func TestASecondProcessIsRefusedUntilTheFirstIsKilled(t *testing.T) {
	dir := t.TempDir()
	kill := hold(t, dir, "SELECT 1")
	refused(t, dir, ErrInUse)
	kill()
	store := onDisk(t, dir)
	same(t, "bomb", must(store.Load(here)), record.Saved{Clock: holderMove.Clock, Parts: holderMove.Parts})
	succeed(t, store.Close())
	same(t, "files left", must(filepath.Glob(filepath.Join(dir, "*"))), []string{filepath.Join(dir, fileName)})
}

func TestAStoreThatHasWrittenNothingHoldsTheLock(t *testing.T) {
	dir := t.TempDir()
	succeed(t, onDisk(t, dir).Close())
	onDisk(t, dir)
	_, err := openIn(dir, 1)
	mentions(t, err, string(ErrInUse))
}

func TestARefusalLeavesTheLogOfACrashAlone(t *testing.T) {
	dir := t.TempDir()
	hold(t, dir, "PRAGMA user_version = 99")()
	refused(t, dir, newer)
	succeed(t, os.Truncate(filepath.Join(dir, fileName), 0))
	refused(t, dir, ErrDamaged)
	succeed(t, os.Remove(filepath.Join(dir, fileName)))
	refused(t, dir, ErrDamaged)
}

func TestUnfitFilesAreRefusedUntouched(t *testing.T) {
	const page = 2048
	altered := func(statements string) []byte {
		dir := t.TempDir()
		store := onDisk(t, dir)
		succeed(t, store.Commit(record.Change{Clock: clock(1, 0), Timeline: make([]record.Entry, 500)}))
		store.files = nil // It would miss the log that some statements end.
		succeed(t, store.use("altering", func(db *database) { db.script(statements) }))
		succeed(t, store.Close())
		return must(os.ReadFile(filepath.Join(dir, fileName)))
	}
	sound := altered("SELECT 1")
	for name, file := range map[string]struct {
		content []byte
		cause   refusal
	}{
		"newer":            {altered("PRAGMA user_version = 99"), newer},
		"foreign":          {altered("PRAGMA application_id = 0; PRAGMA user_version = 0; PRAGMA journal_mode = DELETE"), foreign},
		"foreign with log": {altered("PRAGMA application_id = 7"), foreign},
		"no version":       {altered("PRAGMA user_version = 0"), ErrDamaged},
		"table dropped":    {altered("DROP TABLE part"), ErrDamaged},
		"text":             {[]byte("my scores\n"), ErrDamaged},
		"one byte":         {sound[:1], ErrDamaged},
		"zeros":            {make([]byte, len(sound)), ErrDamaged},
		"cut short":        {sound[:len(sound)-2*page], ErrDamaged},
		"last page spoilt": {slices.Concat(sound[:len(sound)-page], bytes.Repeat([]byte{0xa5}, page)), ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			succeed(t, os.WriteFile(filepath.Join(dir, fileName), file.content, 0o600))
			refused(t, dir, file.cause)
		})
	}
}

func TestAnyFolderNameWorks(t *testing.T) {
	names := []string{"My Streams", "100% #1 & co", "%41", "Zoë's 配信", filepath.Join("a", "b", "c")}
	if runtime.GOOS != "windows" {
		names = append(names, "what?mode=ro", ":memory:", `back\slash`)
	}
	t.Chdir(t.TempDir())
	for _, name := range names {
		succeed(t, onDisk(t, name).Close())
		same(t, name+" holds a database", must(os.Stat(filepath.Join(name, fileName))).Size() > 0, true)
	}
	same(t, "drive", address("C:/Users/A B/defusebot.db"), "file:///C:/Users/A%20B/defusebot.db")
	same(t, "share", address("//nas/bot/defusebot.db"), "file:////nas/bot/defusebot.db")
}

func TestSomethingInTheWayIsNamed(t *testing.T) {
	dir := t.TempDir()
	succeed(t, os.WriteFile(filepath.Join(dir, "file"), nil, 0o600))
	_, err := openIn(filepath.Join(dir, "file"), 1)
	mentions(t, err, "cannot create the data folder", "data_dir")

	succeed(t, os.Mkdir(filepath.Join(dir, fileName), 0o700))
	_, err = openIn(dir, 1)
	mentions(t, err, "cannot be opened", "data_dir")
}

func TestCommitsAreDurable(t *testing.T) {
	store := onDisk(t, t.TempDir())
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "locking_mode": "exclusive", "page_size": "2048"} {
		var got string
		succeed(t, store.use("asking", func(db *database) { db.one([]any{&got}, "PRAGMA "+pragma) }))
		same(t, pragma, got, want)
	}
}

func TestMigrationsRunTogetherOrNotAtAll(t *testing.T) {
	store := inMemory(t, 1)
	succeed(t, store.Commit(holderMove))
	migrate := func(steps ...string) (version int, err error) {
		err = store.use("migrating", func(db *database) { db.migrate(len(migrations), slices.Concat(migrations, steps)) })
		succeed(t, store.use("asking", func(db *database) { db.one([]any{&version}, "PRAGMA user_version") }))
		return version, err
	}
	const copyParts = "CREATE TABLE later AS SELECT * FROM part"
	version, err := migrate(copyParts, "DROP TABLE missing")
	mentions(t, err, "missing")
	same(t, "version after a failure", version, len(migrations))

	version, err = migrate(copyParts, "INSERT INTO later SELECT * FROM part")
	succeed(t, err)
	same(t, "version", version, len(migrations)+2)
	same(t, "rows", rowsOf(t, store, "later"), 2)
}

const fileName = "defusebot.db"

func openIn(dir string, keepBombs int) (*Store, error) {
	return Open(filepath.Join(dir, fileName), keepBombs)
}
