// Package irc reads Twitch's dialect of IRC, and skips broken lines.
package irc

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// MaxLine is twice what IRCv3's 8 KiB of tags and a full message can take.
const MaxLine = 20 << 10

// Reader splits a stream into lines, in constant memory.
type Reader struct{ buffer *bufio.Reader }

// NewReader reads lines from r.
func NewReader(r io.Reader) Reader { return Reader{bufio.NewReaderSize(r, MaxLine)} }

// Next returns a line without its end, valid until the next call. It skips a line
// over MaxLine, and one that the stream's end cuts off: half of a right move can
// be a wrong one.
func (r Reader) Next() ([]byte, error) {
	overlong := false
	for {
		line, err := r.buffer.ReadSlice('\n')
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			overlong = true
		case err != nil:
			return nil, err
		case overlong:
			overlong = false
		default:
			return bytes.TrimRight(line, "\r\n"), nil
		}
	}
}
