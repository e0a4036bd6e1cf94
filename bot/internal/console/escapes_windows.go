package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes makes the console obey escape sequences, which one from before
// Windows 10 cannot.
func enableEscapes(screen *os.File) (restore func() error, ok bool) {
	handle := windows.Handle(screen.Fd())
	var mode uint32
	ok = windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
	return func() error { return windows.SetConsoleMode(handle, mode) }, ok
}
