package channel

import (
	"bytes"
	"maps"
	"strings"

	"defusebot/bot/internal/record"
)

// storedParts is the bomb as the store has it, so that a failed step can be undone
// without the disk, and an unchanged part need not be written.
type storedParts struct {
	bomb  int64
	parts map[string][]byte
}

func newStoredParts(saved record.Saved) storedParts {
	s := storedParts{parts: map[string][]byte{}}
	s.update(saved.Clock.Bomb, saved.Parts)
	return s
}

func lasts(name string) bool { return strings.HasPrefix(name, record.LastingPrefix) }

func (s *storedParts) has(bomb int64, part record.Part) bool {
	return (bomb == s.bomb || lasts(part.Name)) && bytes.Equal(s.parts[part.Name], part.State)
}

func (s *storedParts) update(bomb int64, parts []record.Part) {
	if bomb != s.bomb {
		s.bomb = bomb
		maps.DeleteFunc(s.parts, func(name string, _ []byte) bool { return !lasts(name) })
	}
	for _, part := range parts {
		s.parts[part.Name] = part.State
		if part.State == nil {
			delete(s.parts, part.Name)
		}
	}
}

func (s *storedParts) saved(clock record.Clock) record.Saved {
	saved := record.Saved{Clock: clock}
	for name, state := range s.parts {
		saved.Parts = append(saved.Parts, record.Part{Name: name, State: state})
	}
	return saved
}
