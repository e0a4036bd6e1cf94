package desks

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/stored"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// Record is a viewer's quickest solo of a discipline. Its JSON is a stored format.
type Record struct {
	// Discipline is a hard kind's ID, or one of its variants.
	Discipline string        `json:"discipline"`
	Player     viewer.Player `json:"player"`
	Time       time.Duration `json:"time"`
}

// Records are by discipline and player ID.
type Records struct {
	stored.Map[Record]
	// best is nil until Best has worked it out.
	best []Record
}

// Disciplines lists those that have records.
func Disciplines() []string { return catalog.Words(isHard) }

// Name is the discipline's, as chat reads it.
func (r Record) Name() string {
	kind, variant := catalog.FindVariant(r.Discipline)
	return cmp.Or(strings.ToUpper(variant), kind.Name)
}

// discipline goes by the points, since a player can enter or leave a kind's harder variant on the way.
func discipline(kind *modules.Kind, points int) string {
	if points > kind.Points && kind.Variants != nil {
		return kind.Variants[0]
	}
	return kind.ID
}

// add returns what the player is told.
func (r *Records) add(player viewer.Player, solved *event.Solved, took time.Duration) string {
	set := Record{discipline(solved.Module.Kind, solved.FullPoints), player, took}
	news, key := "Your time is "+chat.Minutes(took), set.Discipline+"/"+player.ID
	if r.Has(key) && r.Get(key).Time <= took {
		return news + ", and your best " + chat.Minutes(r.Get(key).Time)
	}
	r.Set(key, set)
	r.best = nil
	if r.Of(set.Discipline)[0] == set {
		return news + ": the channel's record for " + set.Name()
	}
	return news + ": your best"
}

// Of lists a discipline's records, the quickest first.
func (r *Records) Of(discipline string) []Record {
	records := slices.DeleteFunc(slices.Collect(r.Values()), func(other Record) bool { return other.Discipline != discipline })
	slices.SortFunc(records, func(a, b Record) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Player.ID, b.Player.ID))
	})
	return records
}

// Best has the quickest of each discipline that has a record. The caller must not change it.
func (r *Records) Best() []Record {
	if r.best == nil {
		r.best = []Record{}
		for _, discipline := range Disciplines() {
			records := r.Of(discipline)
			r.best = append(r.best, records[:min(len(records), 1)]...)
		}
	}
	return r.best
}

// Forget deletes a player's records.
func (r *Records) Forget(playerID string) {
	for _, discipline := range Disciplines() {
		r.Delete(discipline + "/" + playerID)
	}
	r.best = nil
}
