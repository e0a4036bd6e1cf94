package console

import (
	"errors"
	"fmt"
	"io"
	"sync"
)

// Terminal reads typed lines while messages are written around them.
type Terminal struct {
	// editor is nil unless both ends are terminals; then plain is unused.
	editor *editor
	plain  lineReader

	mu  sync.Mutex
	out io.Writer
}

// Open gives line editing and history if in and out are terminals, and plain
// lines otherwise.
func Open(in io.Reader, out io.Writer) (*Terminal, error) {
	editor, err := openEditor(in, out)
	if err != nil {
		return nil, fmt.Errorf("setting up the terminal: %w", err)
	}
	if editor != nil {
		return &Terminal{editor: editor, out: editor}, nil
	}
	return &Terminal{plain: newLineReader(in), out: out}, nil
}

// ReadLine waits for a line. It returns io.EOF on Ctrl-C, Ctrl-D or the end of
// the input. Only one goroutine may call it.
func (t *Terminal) ReadLine() (string, error) {
	if t.editor != nil {
		return t.editor.readLine()
	}
	for {
		line, err := t.plain.read()
		if !errors.Is(err, errLongLine) {
			return line, err
		}
		if _, err := fmt.Fprintln(t, err); err != nil {
			return "", err
		}
	}
}

// Write shows whole lines above the one being typed, with control characters
// replaced. It is safe on any goroutine, and after Close.
func (t *Terminal) Write(text []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if _, err := io.WriteString(t.out, printable(string(text))); err != nil {
		return 0, err
	}
	return len(text), nil
}

// Close puts the terminal back as it was. It does not end a waiting ReadLine.
func (t *Terminal) Close() error {
	if t.editor == nil {
		return nil
	}
	return t.editor.close()
}
