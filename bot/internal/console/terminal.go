package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"defusebot/bot/internal/chat"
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
		return t.editor.line.ReadLine()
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

// Printable returns a writer that is safe on any goroutine, and replaces control
// characters.
func Printable(out io.Writer) io.Writer { return &Terminal{out: out} }

// PrintReplies writes each reply on a line of its own, after the prefix.
func PrintReplies(out io.Writer, prefix string, replies []chat.Reply) error {
	for _, reply := range replies {
		if _, err := fmt.Fprintln(out, prefix+reply.String()); err != nil {
			return err
		}
	}
	return nil
}

// Beside returns where to write what is meant for another stream, such as the log.
// If that is the screen too, it must not break into the line being typed.
func (t *Terminal) Beside(other io.Writer) io.Writer {
	if file, _ := other.(*os.File); t.editor != nil && isTerminal(file) {
		return t
	}
	return other
}

// Asker asks questions on a terminal that keeps its own line editing.
type Asker struct {
	lines lineReader
	out   io.Writer
}

// NewAsker returns an Asker that reads nothing until it asks.
func NewAsker(in io.Reader, out io.Writer) Asker { return Asker{newLineReader(in), out} }

// Ask waits for a line. Once ctx has ended a wait, the Asker must not be used again.
func (a Asker) Ask(ctx context.Context, question string) (string, error) {
	if _, err := io.WriteString(a.out, question); err != nil {
		return "", err
	}
	var answer string
	err := UntilDone(ctx, func() (err error) {
		answer, err = a.lines.read()
		return err
	})
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return answer, err
}

// UntilDone waits for a job that reads standard input. Such a read cannot be
// interrupted, so when ctx ends it returns nil and leaves the job running.
func UntilDone(ctx context.Context, job func() error) error {
	ended := make(chan error, 1)
	go func() { ended <- job() }()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
		return nil
	}
}
