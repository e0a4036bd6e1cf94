package store

import (
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
)

// forget takes a viewer out of a channel's scores, timelines and reports. The game sees to its own parts.
func (db *database) forget(channel int64, player viewer.Player) {
	names, name := record.NewNames(player), ""
	// A move's entry has the name that its author had at the time.
	db.each([]any{&name}, func() { names = names.And(name) },
		`SELECT DISTINCT text FROM entry WHERE channel = ? AND user_id = ? AND user_id <> ''`, channel, player.ID)
	db.exec(`DELETE FROM player WHERE channel = ? AND id = ?`, channel, player.ID)
	db.exec(`DELETE FROM gain WHERE channel = ? AND player = ?`, channel, player.ID)
	for _, name := range names.All {
		db.forgetInTimelines(channel, names, name)
		db.forgetInReports(channel, names, name)
	}
	db.exec(`UPDATE entry SET user_id = '', message_id = '' WHERE channel = ? AND user_id = ?`, channel, player.ID)
}

func (db *database) forgetInTimelines(channel int64, names record.Names, name string) {
	type row struct {
		bomb, number int64
		text         string
	}
	var r row
	var found []row
	db.each([]any{&r.bomb, &r.number, &r.text}, func() { found = append(found, r) },
		`SELECT bomb, number, text FROM entry WHERE channel = ? AND text LIKE ?`, channel, "%"+name+"%")
	for _, r := range found {
		if text := names.ReplaceIn(r.text); text != r.text {
			db.exec(`UPDATE entry SET text = ? WHERE channel = ? AND bomb = ? AND number = ?`, text, channel, r.bomb, r.number)
		}
	}
}

func (db *database) forgetInReports(channel int64, names record.Names, name string) {
	var bomb int64
	var found []int64
	db.each([]any{&bomb}, func() { found = append(found, bomb) }, `SELECT bomb FROM report WHERE channel = ? AND body LIKE ?`, channel, "%"+name+"%")
	for _, bomb := range found {
		if report, read := db.report(channel, bomb); read {
			report.Forget(names)
			db.exec(`UPDATE report SET heading = ?, body = ? WHERE channel = ? AND bomb = ?`, db.toJSON(report.Heading), db.toJSON(report), channel, bomb)
		}
	}
}
