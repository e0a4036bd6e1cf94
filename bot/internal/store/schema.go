package store

import (
	"context"
	"fmt"
)

// applicationID marks a SQLite file as ours. It spells "BOMB".
const applicationID = 0x424f4d42

// migrations[n] takes the schema from version n to n+1. A released step never changes.
var migrations = []string{`
CREATE TABLE channel (
	id      INTEGER PRIMARY KEY,
	name    TEXT NOT NULL UNIQUE,
	bomb    INTEGER NOT NULL DEFAULT 0, -- the latest bomb's number
	played  INTEGER NOT NULL DEFAULT 0, -- its clock, in nanoseconds
	entries INTEGER NOT NULL DEFAULT 0  -- how many timeline entries it has had
) STRICT;

CREATE TABLE part (
	channel INTEGER NOT NULL,
	name    TEXT NOT NULL,
	state   BLOB,
	UNIQUE (channel, name)
) STRICT;

CREATE TABLE entry (
	channel    INTEGER NOT NULL,
	bomb       INTEGER NOT NULL,
	number     INTEGER NOT NULL,
	timer      INTEGER NOT NULL, -- nanoseconds
	text       TEXT NOT NULL,
	move       TEXT NOT NULL,
	user_id    TEXT NOT NULL,
	message_id TEXT NOT NULL,
	PRIMARY KEY (channel, bomb, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE report (
	channel INTEGER NOT NULL,
	bomb    INTEGER NOT NULL,
	heading TEXT NOT NULL, -- JSON, so that a list need not read each body
	body    TEXT NOT NULL, -- JSON
	UNIQUE (channel, bomb)
) STRICT;

CREATE TABLE player (
	channel     INTEGER NOT NULL,
	id          TEXT NOT NULL,
	login       TEXT NOT NULL,
	display     TEXT NOT NULL,
	login_key   TEXT, -- case-folded; NULL once the login has passed to another ID
	display_key TEXT, -- case-folded; NULL if the same as login_key
	points      INTEGER NOT NULL DEFAULT 0,
	solves      INTEGER NOT NULL DEFAULT 0,
	strikes     INTEGER NOT NULL DEFAULT 0,
	PRIMARY KEY (channel, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX player_by_login ON player (channel, login_key);
CREATE INDEX player_by_display ON player (channel, display_key) WHERE display_key IS NOT NULL;
CREATE INDEX player_by_score ON player (channel, points DESC, solves DESC, strikes)
	WHERE points <> 0 OR solves <> 0 OR strikes <> 0;
`}

// migrate takes all the steps from a version, or none of them.
func (db *database) migrate(version int, steps []string) {
	if version == len(steps) {
		return
	}
	db.transaction(func(db *database) {
		for _, step := range steps[version:] {
			db.script(step)
		}
		db.script(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(steps)))
	})
}

// script runs statements that are not worth keeping prepared.
func (db *database) script(statements string) {
	if db.err == nil {
		_, db.err = db.conn.ExecContext(context.Background(), statements)
	}
}
