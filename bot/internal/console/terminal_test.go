package console

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
)

const (
	left, up, home = "\x1b[D", "\x1b[A", "\x1b[H"
	backspace      = "\x7f"
	ctrlC, ctrlD   = "\x03", "\x04"
)

// desk is a Terminal between a keyboard and a screen of 20 columns.
type desk struct {
	*Terminal
	t        *testing.T
	keys     io.Writer
	screen   *screen
	entered  []string
	ended    error
	restored int
}

func atDesk(t *testing.T, test func(*desk)) {
	synctest.Test(t, func(t *testing.T) {
		in, keys := io.Pipe()
		defer keys.Close()
		d := &desk{t: t, keys: keys, screen: &screen{width: 20}}
		editor := newEditor(in, d.screen, d.screen.size, func() error { d.restored++; return nil })
		d.Terminal = &Terminal{editor: editor, out: editor}
		go func() {
			for d.ended == nil {
				var line string
				line, d.ended = d.ReadLine()
				if d.ended == nil {
					d.entered = append(d.entered, line)
				}
			}
		}()
		synctest.Wait()
		test(d)
	})
}

func (d *desk) press(keys string) {
	_, _ = io.WriteString(d.keys, keys)
	synctest.Wait()
}

func (d *desk) shows(rows ...string) {
	d.t.Helper()
	same(d.t, "screen", d.screen.String(), strings.Join(rows, "\n"))
}

func (d *desk) hasRead(lines ...string) {
	d.t.Helper()
	same(d.t, "lines", strings.Join(d.entered, "\n"), strings.Join(lines, "\n"))
}

func TestAMessageArrivesMidLine(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.press("!1 cot 3" + left + left + left)
		fmt.Fprintln(d, "Strike!")
		fmt.Fprint(d, "two\nrows")
		d.shows("Strike!", "two", "rows", "> !1 co^t 3")
		d.press(backspace + "u\r")
		d.shows("Strike!", "two", "rows", "> !1 cut 3", "> ^")
		d.hasRead("!1 cut 3")
	})
}

func TestAMessageArrivesInAWrappedLine(t *testing.T) {
	for _, c := range []struct {
		keys string
		rows []string
	}{
		{"!notes1 abcdefghijklmn", []string{"> !notes1 abcdefghij", "klmn^"}},
		{"!notes1 abcdefghij", []string{"> !notes1 abcdefghij", "^"}},
		{"!notes1 abcdefghijklmn" + home, []string{"> ^!notes1 abcdefghij", "klmn"}},
	} {
		atDesk(t, func(d *desk) {
			d.press(c.keys)
			fmt.Fprint(d, "a\nb\n")
			fmt.Fprintln(d, "exactly twenty chars")
			fmt.Fprintln(d, "and one of twenty-six keys")
			d.shows(append([]string{"a", "b", "exactly twenty chars", "and one of twenty-si", "x keys"}, c.rows...)...)
		})
	}
}

func TestTheEditorFollowsTheWindow(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.screen.resize(40)
		d.press("!notes1 abcdefghijklmn")
		fmt.Fprintln(d, "wider")
		d.shows("wider", "> !notes1 abcdefghijklmn^")
	})
}

func TestTypingThroughAFlood(t *testing.T) {
	const line, writers, messages = "alice: !1 press 3 5 submit", 3, 40
	atDesk(t, func(d *desk) {
		var flood sync.WaitGroup
		for range writers {
			flood.Go(func() {
				for range messages {
					fmt.Fprintln(d, "tick")
				}
			})
		}
		for _, key := range line {
			_, _ = io.WriteString(d.keys, string(key))
		}
		flood.Wait()
		d.press("\r")
		d.shows(strings.Repeat("tick\n", writers*messages)+"> alice: !1 press 3", "5 submit", "> ^")
		d.hasRead(line)
	})
}

func TestPastingAndHistory(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.press("!1 view\r\nzoë: !2 view\n!3 view\r")
		d.press(up + up + "\r")
		d.hasRead("!1 view", "zoë: !2 view", "!3 view", "zoë: !2 view")
	})
}

func TestHomeEndAndEscUnderTmux(t *testing.T) {
	atDesk(t, func(d *desk) {
		for _, key := range []string{"1", "\x1b[1~", "\x1b", "!", "\x1b[4~", " view\r"} {
			d.press(key)
		}
		d.hasRead("!1 view")
	})
}

func TestKeysThatEndTheChat(t *testing.T) {
	for keys, want := range map[string]error{ctrlC: io.EOF, "!1 cut" + ctrlC: io.EOF, ctrlD: io.EOF, "!1 cut" + ctrlD: nil} {
		atDesk(t, func(d *desk) {
			d.press(keys)
			same(t, "end", d.ended, want)
			d.hasRead()
		})
	}
}

func TestAMessageCannotWorkTheTerminal(t *testing.T) {
	atDesk(t, func(d *desk) {
		fmt.Fprintln(d, "kept")
		fmt.Fprint(d, "\x1b[A\x1b[K\rnote\a\r\n")
		d.shows("kept", "�[A�[Knote�", "> ^")
	})
}

func TestCloseGivesTheTerminalBack(t *testing.T) {
	atDesk(t, func(d *desk) {
		d.press("!1 cu")
		for range 2 {
			same(t, "error", d.Close(), nil)
		}
		same(t, "times restored", d.restored, 1)
		d.press("t")
		fmt.Fprint(d, "saved")
		d.shows("> !1 cu", "saved^")
	})
}

func TestAPipeGetsPlainLines(t *testing.T) {
	var out strings.Builder
	terminal, err := Open(strings.NewReader("\ufeff!1 view\r\n"+strings.Repeat("x", 2*maxLine)+"\n!2 view"), &out)
	same(t, "opening", err, nil)
	for _, want := range []string{"!1 view", "!2 view"} {
		line, err := terminal.ReadLine()
		same(t, "line", line, want)
		same(t, "error", err, nil)
	}
	_, err = terminal.ReadLine()
	same(t, "end", err, io.EOF)
	fmt.Fprintln(terminal, "\x1b[2J")
	same(t, "closing", terminal.Close(), nil)
	same(t, "output", out.String(), errLongLine.Error()+"\n�[2J\n")
}
