package bot

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite transcripts and generated docs instead of checking them")

// TestTranscripts plays the "> " lines of every NAME.transcript in the repository,
// with NAME.toml as the config if there is one, and expects the whole file back.
func TestTranscripts(t *testing.T) {
	for _, path := range transcriptPaths(t) {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".transcript"), func(t *testing.T) {
			t.Parallel()
			checkFile(t, path, runScript(t, transcriptConfig(path), transcriptInput(t, path)...))
		})
	}
}

func transcriptPaths(t testing.TB) (paths []string) {
	t.Helper()
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".transcript") {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("found %d transcripts: %v", len(paths), err)
	}
	return paths
}

func transcriptConfig(path string) string {
	config := strings.TrimSuffix(path, ".transcript") + ".toml"
	if _, err := os.Stat(config); err != nil {
		return ""
	}
	return config
}

func transcriptInput(t testing.TB, path string) (input []string) {
	t.Helper()
	for line := range strings.Lines(readFile(t, path)) {
		if typed, isInput := strings.CutPrefix(strings.TrimSuffix(line, "\n"), "> "); isInput {
			input = append(input, typed)
		}
	}
	return input
}

// runScript is "play --script". Nothing that it is given should reach the log.
func runScript(t testing.TB, config string, lines ...string) string {
	t.Helper()
	var out, log bytes.Buffer
	err := Script(t.Context(), Call{Config: config, In: strings.NewReader(strings.Join(lines, "\n") + "\n"), Out: &out, Err: &log})
	if err != nil || log.Len() > 0 {
		t.Fatalf("error %v, log:\n%s", err, &log)
	}
	return out.String()
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// checkFile expects a file to hold the text or, with -update, makes it so.
func checkFile(t *testing.T, path, text string) {
	t.Helper()
	if *update {
		saveFile(t, path, text)
	}
	if difference := firstDifference(text, readFile(t, path)); difference != "" {
		t.Errorf("%s%s\nIf that is right, run this test with -update.", path, difference)
	}
}

func saveFile(t testing.TB, path, content string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func firstDifference(got, want string) string {
	gotLines, wantLines := strings.Split(got+"\n(end)", "\n"), strings.Split(want+"\n(end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			return fmt.Sprintf(":%d:\n got %s\nwant %s", i+1, gotLines[i], wantLines[i])
		}
	}
	return ""
}
