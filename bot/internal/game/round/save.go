package round

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/stored"
	"defusebot/modules/catalog"
)

const (
	bombPart     = "bomb"
	modulePrefix = "module/"
)

// pieces leaves out the modules and the work.
func (r *Round) pieces() []stored.Piece {
	return append(r.Mode.pieces(),
		stored.Whole(bombPart, &r.Bomb.State),
		stored.Whole("start", &r.Rails.Start),
		stored.Whole("strikes", &r.Bomb.Penalties),
		stored.Whole("claims", r.Claims),
		stored.Whole("queue", &r.Queue),
		stored.Whole("notes", &r.Notes),
		r.Rails.shares.Under("share/"),
		r.Scores.Under("player/"),
	)
}

// work changes with every command, and is worth no row in each move's write.
func (r *Round) work() stored.Piece { return stored.Whole("work", &r.Rails.Work) }

// Changes appends every part that may have changed since the last call. With all, it also has the
// parts that are normally saved only every 5 s.
func (r *Round) Changes(parts []record.Part, all bool) []record.Part {
	for _, s := range r.Bomb.Slots {
		if version := s.Version(); r.saved[s.Number] != version {
			r.saved[s.Number] = version
			parts = append(parts, stored.Encode(modulePrefix+strconv.Itoa(s.Number), s))
		}
	}
	for _, piece := range r.pieces() {
		parts = piece.Changes(parts)
	}
	if all {
		parts = r.work().Changes(parts)
	}
	return parts
}

// Load rebuilds a round from its parts, and the time that it has been played.
func Load(host Host, number int64, played time.Duration, saved []record.Part) (*Round, error) {
	r, b := blank(host, number), &bomb.Bomb{Now: played}
	// The mode says which other parts there are.
	if i := slices.IndexFunc(saved, func(p record.Part) bool { return p.Name == bombPart }); i >= 0 {
		if err := stored.Read(saved[i], stored.Whole(bombPart, &b.State)); err != nil {
			return nil, err
		}
	}
	known := slices.IndexFunc(catalog.Modes(), func(m catalog.Mode) bool { return m.Name == b.Mode })
	if known < 0 {
		return nil, fmt.Errorf("this version has no mode %q", b.Mode)
	}
	r.take(b)
	slots, err := r.read(saved)
	if err != nil {
		return nil, err
	}
	err = b.Restore(parts{r}, bomb.Rules(catalog.Modes()[known]), slots)
	r.markSlots()
	r.actedAt = b.Now
	return r, err
}

// CopyTo makes a copy of a round of one module in another host, without what other viewers have added.
func (r *Round) CopyTo(host Host) (*Round, error) {
	parts := []record.Part{stored.Encode(bombPart, &r.Bomb.State), stored.Encode("start", Start{By: r.Rails.Start.By})}
	slot := *r.Slot(1)
	slot.Mistakes = slices.DeleteFunc(slices.Clone(slot.Mistakes), func(m record.Strike) bool { return m.UserID != r.Rails.Start.By })
	slot.LastMover = nil
	parts = append(parts, stored.Encode(modulePrefix+"1", &slot))
	for _, piece := range r.Mode.pieces() {
		parts = piece.Changes(parts)
	}
	copied, err := Load(host, 0, r.Bomb.Now, parts)
	if err == nil {
		copied.Bomb.PausedByMod = false
	}
	return copied, err
}

// read returns the slots in their order.
func (r *Round) read(saved []record.Part) ([]*bomb.Slot, error) {
	byNumber, pieces := map[string]*bomb.Slot{}, append(r.pieces(), r.work())
	for _, p := range saved {
		var err error
		if number, isModule := strings.CutPrefix(p.Name, modulePrefix); isModule {
			byNumber[number], err = bomb.DecodeSlot(p.State)
		} else {
			err = stored.Read(p, pieces...)
		}
		if err != nil {
			return nil, fmt.Errorf("its part %s: %w", p.Name, err)
		}
	}
	slots := make([]*bomb.Slot, len(byNumber))
	for i := range slots {
		slots[i] = byNumber[strconv.Itoa(i+1)]
		if slots[i] == nil {
			return nil, fmt.Errorf("it lacks module %d", i+1)
		}
	}
	return slots, nil
}
