package store

import (
	"encoding/json"
	"fmt"

	"defusebot/bot/internal/record"
)

// Bombs lists a channel's last n finished bombs, newest first.
func (s *Store) Bombs(channel string, n int) ([]record.Heading, error) {
	var headings []record.Heading
	err := s.use("listing the bombs", func(db *database) {
		var stored []byte
		db.each([]any{&stored}, func() {
			var heading record.Heading
			db.check(json.Unmarshal(stored, &heading))
			headings = append(headings, heading)
		}, `SELECT heading FROM report WHERE `+inChannel+` ORDER BY bomb DESC LIMIT ?2`, channel, max(n, 0))
	})
	return headings, err
}

// Bomb returns a bomb with its timeline, or nil unless it is finished and kept.
func (s *Store) Bomb(channel string, id int64) (*record.Report, error) {
	var report *record.Report
	err := s.use("reading the bomb", func(db *database) {
		var body []byte
		if db.one([]any{&body}, `SELECT body FROM report WHERE `+inChannel+` AND bomb = ?2`, channel, id) {
			if found := (record.Report{Timeline: db.timeline(channel, id)}); db.check(json.Unmarshal(body, &found)) {
				report = &found
			}
		}
	})
	return report, err
}

func (db *database) timeline(channel string, bomb int64) []record.Entry {
	var (
		entries []record.Entry
		entry   record.Entry
		number  int64
	)
	db.each([]any{&number, &entry.Timer, &entry.Text, &entry.Move, &entry.UserID, &entry.MessageID}, func() {
		if entries == nil && number > 1 {
			gap := fmt.Sprintf("Only the last %d of this bomb's %d lines are kept.", maxTimeline, number-1+maxTimeline)
			entries = append(entries, record.Entry{Timer: entry.Timer, Text: gap})
		}
		entries = append(entries, entry)
	}, `SELECT number, timer, text, move, user_id, message_id FROM entry
		WHERE `+inChannel+` AND bomb = ?2 ORDER BY number`, channel, bomb)
	return entries
}

// finish stores the latest bomb's report, and deletes all but the last keep bombs.
func (db *database) finish(channel channelRow, report record.Report, keep int) {
	report.Bomb = channel.bomb
	db.exec(`INSERT OR REPLACE INTO report VALUES (?, ?, ?, ?)`,
		channel.id, channel.bomb, db.toJSON(report.Heading), db.toJSON(report))
	var newestUnwanted int64
	if db.one([]any{&newestUnwanted},
		`SELECT bomb FROM report WHERE channel = ? ORDER BY bomb DESC LIMIT 1 OFFSET ?`, channel.id, keep) {
		db.deleteBombs(channel.id, 0, newestUnwanted)
	}
}

// deleteBombs deletes the reports and timelines of the bombs from first to last.
func (db *database) deleteBombs(channel, first, last int64) {
	db.exec(`DELETE FROM report WHERE channel = ? AND bomb BETWEEN ? AND ?`, channel, first, last)
	db.exec(`DELETE FROM entry WHERE channel = ? AND bomb BETWEEN ? AND ?`, channel, first, last)
}
