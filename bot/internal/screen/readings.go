package screen

import (
	"slices"
	"time"

	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/scene"
)

const (
	readingStays = 2 * time.Minute
	// mostReadings holds every stage of a boss on the largest bomb.
	mostReadings = 128
)

// readings are the texts that a player has to copy down, oldest first. The feed moves on too fast for
// that, and a bot that only listens has no other voice.
type readings []reading

type reading struct {
	render.Reading
	// until is on the game's uptime.
	until time.Duration
}

// add keeps a reading that is asked for again in its place, so that the lines do not move under a reader's eyes.
func (r *readings) add(added render.Reading, now time.Duration) {
	*r = slices.DeleteFunc(*r, func(old reading) bool { return old.until <= now })
	i := slices.IndexFunc(*r, func(old reading) bool {
		return old.Module == added.Module && (old.Text == added.Text || old.Page == added.Page && added.Page != "")
	})
	if i >= 0 {
		(*r)[i] = reading{added, now + readingStays}
	} else {
		*r = append((*r)[max(len(*r)+1-mostReadings, 0):], reading{added, now + readingStays})
	}
}

// draw groups the readings by their modules.
func (r *readings) draw(drawn *scene.Scene, round *round.Round, now time.Duration) {
	for _, reading := range *r {
		slot, groups := round.Slot(reading.Module), &drawn.Bomb.Readings
		if reading.until <= now || slot.Solved != nil {
			continue
		}
		i := slices.IndexFunc(*groups, func(group scene.Readings) bool { return group.Module == slot.Number })
		if i < 0 {
			i, *groups = len(*groups), append(*groups, scene.Readings{Module: slot.Number, Title: slot.Title()})
		}
		(*groups)[i].Lines = append((*groups)[i].Lines, reading.Text)
		drawn.RefreshWithin(reading.until - now)
	}
}
