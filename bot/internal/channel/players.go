package channel

import (
	"crypto/rand"
	"encoding/binary"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
)

const (
	topPlayers = 10
	// knownLimit bounds the players whose names need not be stored again.
	knownLimit = 4096
)

// players are those whom the store knows in one channel. They are its game's World.
type players struct {
	channel string
	store   Store
	log     zerolog.Logger
	known   map[string]viewer.Player
	// top is read from the store again only after scores or names have changed.
	top      []record.Standing
	topKnown bool
}

// recordSeen stores a player's names. A failure must not cost them their answer, and
// is reported by the next write that matters.
func (p *players) recordSeen(player viewer.Player) {
	if p.known[player.ID] == player {
		return
	}
	if p.store.Commit(record.Change{Clock: record.Clock{Channel: p.channel}, Credits: []record.Credit{{Player: player}}}) != nil {
		return
	}
	if len(p.known) >= knownLimit {
		clear(p.known)
	}
	p.known[player.ID], p.topKnown = player, false
}

func (*players) Seed() uint64 {
	var secret [8]byte
	rand.Read(secret[:])
	return binary.BigEndian.Uint64(secret[:])
}

func (p *players) FindPlayer(name string) (viewer.Player, bool) {
	player, found, err := p.store.FindPlayer(p.channel, name)
	return player, p.logged(err) == nil && found
}

func (p *players) Rank(playerID string) (record.Standing, error) {
	standing, _, err := p.store.Rank(p.channel, playerID)
	return standing, p.logged(err)
}

func (p *players) Top() (top []record.Standing, err error) {
	if !p.topKnown {
		p.top, err = p.store.Top(p.channel, topPlayers)
		p.topKnown = err == nil
	}
	return p.top, p.logged(err)
}

func (p *players) logged(err error) error {
	if err != nil {
		p.log.Error().Err(err).Send()
	}
	return err
}
