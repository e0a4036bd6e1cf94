package console

import (
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/term"
)

const (
	prompt = "> "
	// eraseBelow clears from the cursor to the end of the screen.
	eraseBelow = "\x1b[J"
)

// editor is x/term's line editor on a terminal in raw mode.
type editor struct {
	keys    io.Reader
	screen  io.Writer
	size    func() (width, height int, err error)
	restore func() error

	line   *term.Terminal
	mu     sync.Mutex // stops a write from overlapping close
	closed atomic.Bool
}

// openEditor returns nil unless in and out are terminals that support one.
func openEditor(in io.Reader, out io.Writer) (*editor, error) {
	keys, _ := in.(*os.File)
	screen, _ := out.(*os.File)
	if !isTerminal(keys) || !isTerminal(screen) || os.Getenv("TERM") == "dumb" {
		return nil, nil
	}
	restoreScreen, ok := enableEscapes(screen)
	if !ok {
		return nil, nil
	}
	cooked, err := term.MakeRaw(int(keys.Fd()))
	if err != nil {
		return nil, errors.Join(err, restoreScreen())
	}
	size := func() (int, int, error) { return term.GetSize(int(screen.Fd())) }
	restore := func() error { return errors.Join(term.Restore(int(keys.Fd()), cooked), restoreScreen()) }
	return newEditor(keys, screen, size, restore), nil
}

func isTerminal(file *os.File) bool { return file != nil && term.IsTerminal(int(file.Fd())) }

func newEditor(keys io.Reader, screen io.Writer, size func() (int, int, error), restore func() error) *editor {
	e := &editor{keys: keys, screen: screen, size: size, restore: restore}
	e.line = term.NewTerminal(rawTerminal{e}, prompt)
	e.fit()
	return e
}

// fit follows the window's size. Asking at each key and message needs no signal,
// of which Windows has none.
func (e *editor) fit() {
	if width, height, err := e.size(); err == nil && width > 0 {
		_ = e.line.SetSize(width, height)
	}
}

func (e *editor) Write(text []byte) (int, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed.Load() || len(text) == 0 {
		return e.screen.Write(text)
	}
	e.fit()
	// x/term clears only up from the cursor, which may be in a wrapped line's first
	// row, and it draws the prompt as if the message had ended its line.
	_, err := io.WriteString(e.line, eraseBelow+strings.TrimSuffix(string(text), "\n")+"\n")
	return len(text), err
}

func (e *editor) close() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed.Swap(true) {
		return nil
	}
	_, err := io.WriteString(e.screen, "\r\n")
	return errors.Join(err, e.restore())
}

// homeAndEnd turns those keys, as tmux and PuTTY send them, into Ctrl-A and Ctrl-E.
var homeAndEnd = strings.NewReplacer("\x1b[1~", "\x01", "\x1b[4~", "\x05")

// rawTerminal is what x/term reads from and writes to.
type rawTerminal struct{ *editor }

func (w rawTerminal) Read(keys []byte) (int, error) {
	n, err := w.keys.Read(keys)
	w.fit()
	if n == 1 && keys[0] == '\x1b' {
		// x/term would take the Esc key for the start of a sequence, and swallow what follows.
		return 0, err
	}
	return copy(keys, homeAndEnd.Replace(string(keys[:n]))), err
}

func (w rawTerminal) Write(text []byte) (int, error) {
	if w.closed.Load() {
		return len(text), nil
	}
	return w.screen.Write(text)
}
