//go:build !windows

package console

import "os"

// enableEscapes has nothing to do where terminals always obey escape sequences.
func enableEscapes(*os.File) (restore func() error, ok bool) {
	return func() error { return nil }, true
}
