// Package stored turns pieces of a game's state into named parts of JSON, and back. The names and
// the field tags are a stored format.
package stored

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"strings"

	"defusebot/bot/internal/record"
)

// Piece is state that is stored as one or more parts.
type Piece interface {
	// Changes appends the parts that may have changed since the last call.
	Changes(parts []record.Part) []record.Part
	// Read takes in a part, and reports whether the part was this piece's.
	Read(part record.Part) (own bool, err error)
}

// Read gives a part to the piece that it belongs to.
func Read(part record.Part, pieces ...Piece) error {
	for _, piece := range pieces {
		if own, err := piece.Read(part); own {
			return err
		}
	}
	return errors.New("this version does not know it")
}

// Encode panics on state that has no JSON, which is a fault in the bot.
func Encode[State any](name string, state State) record.Part {
	encoded, err := json.Marshal(state)
	if err != nil {
		panic(fmt.Errorf("encoding %s: %w", name, err))
	}
	return record.Part{Name: name, State: encoded}
}

// Whole is state that is small enough to encode after every command, so that no command has to
// say that it changed the state.
func Whole[State any](name string, state *State) Piece { return whole[State]{name, state} }

type whole[State any] struct {
	name  string
	state *State
}

func (w whole[State]) Changes(parts []record.Part) []record.Part {
	return append(parts, Encode(w.name, w.state))
}

func (w whole[State]) Read(part record.Part) (bool, error) {
	if part.Name != w.name {
		return false, nil
	}
	return true, json.Unmarshal(part.State, w.state)
}

// Map has a part for each entry, so that a move costs the same in any crowd. Its zero value is empty.
type Map[Value any] struct {
	entries map[string]Value
	changed map[string]bool
}

// Get returns the zero value for a key that was never set.
func (m *Map[Value]) Get(key string) Value { return m.entries[key] }

// Has reports whether a key was set.
func (m *Map[Value]) Has(key string) bool {
	_, has := m.entries[key]
	return has
}

// Len counts the entries.
func (m *Map[Value]) Len() int { return len(m.entries) }

// Values are in no order.
func (m *Map[Value]) Values() iter.Seq[Value] { return maps.Values(m.entries) }

// Set adds or replaces an entry.
func (m *Map[Value]) Set(key string, value Value) {
	if m.entries == nil {
		m.entries, m.changed = map[string]Value{}, map[string]bool{}
	}
	m.entries[key], m.changed[key] = value, true
}

// Delete removes an entry, and its part.
func (m *Map[Value]) Delete(key string) {
	if m.Has(key) {
		delete(m.entries, key)
		m.changed[key] = true
	}
}

// Under is the map as a Piece, whose parts' names are a prefix and a key.
func (m *Map[Value]) Under(prefix string) Piece { return prefixed[Value]{m, prefix} }

type prefixed[Value any] struct {
	*Map[Value]
	prefix string
}

func (p prefixed[Value]) Changes(parts []record.Part) []record.Part {
	for key := range p.changed {
		if value, has := p.entries[key]; has {
			parts = append(parts, Encode(p.prefix+key, value))
		} else {
			parts = append(parts, record.Part{Name: p.prefix + key})
		}
	}
	clear(p.changed)
	return parts
}

func (p prefixed[Value]) Read(part record.Part) (bool, error) {
	key, own := strings.CutPrefix(part.Name, p.prefix)
	if !own {
		return false, nil
	}
	var value Value
	err := json.Unmarshal(part.State, &value)
	p.Set(key, value)
	delete(p.changed, key)
	return true, err
}
