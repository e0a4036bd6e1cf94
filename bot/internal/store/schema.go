package store

import (
	"context"
	"errors"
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

-- How many ranked players have each score, so that a rank need not count them one by one.
CREATE TABLE tally (
	channel INTEGER NOT NULL,
	points  INTEGER NOT NULL,
	players INTEGER NOT NULL,
	PRIMARY KEY (channel, points)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER player_leaves_tally AFTER UPDATE OF points, solves, strikes ON player
WHEN old.points <> 0 OR old.solves <> 0 OR old.strikes <> 0 BEGIN
	UPDATE tally SET players = players - 1 WHERE channel = old.channel AND points = old.points;
	DELETE FROM tally WHERE channel = old.channel AND points = old.points AND players = 0;
END;

CREATE TRIGGER player_joins_tally AFTER UPDATE OF points, solves, strikes ON player
WHEN new.points <> 0 OR new.solves <> 0 OR new.strikes <> 0 BEGIN
	INSERT INTO tally VALUES (new.channel, new.points, 1) ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER deleted_player_leaves_tally AFTER DELETE ON player
WHEN old.points <> 0 OR old.solves <> 0 OR old.strikes <> 0 BEGIN
	UPDATE tally SET players = players - 1 WHERE channel = old.channel AND points = old.points;
	DELETE FROM tally WHERE channel = old.channel AND points = old.points AND players = 0;
END;
`, `
-- Claims move from each module's part to a part of their own.
INSERT INTO part SELECT channel, 'claims', CAST(json_object('modules', json_group_object(substr(name, 8),
	json_object('owner', CAST(state AS TEXT) -> 'owner', 'take', CAST(state AS TEXT) -> 'take'))) AS BLOB)
FROM part WHERE name LIKE 'module/%' AND CAST(state AS TEXT) -> 'owner' IS NOT NULL GROUP BY channel;

-- A queued move's author has a level in place of a flag. Quotes within a JSON string are
-- escaped, so no viewer's text can match.
UPDATE part SET state = CAST(replace(CAST(state AS TEXT), '"mod":true', '"level":2') AS BLOB) WHERE name = 'queue';

-- A bomb's end is one object.
UPDATE part SET state = CAST(json_set(CAST(state AS TEXT), '$.ending', json_object('outcome', CAST(state AS TEXT) ->> 'outcome',
	'seed', CAST(state AS TEXT) ->> 'seed', 'text', CAST(state AS TEXT) ->> 'result')) AS BLOB)
WHERE name = 'bomb' AND CAST(state AS TEXT) -> 'outcome' IS NOT NULL;

-- Twitch's ID of the channel, which a change of name keeps. NULL until the bot has joined.
ALTER TABLE channel ADD COLUMN room TEXT;
CREATE UNIQUE INDEX channel_by_room ON channel (room);
`, `
-- Each viewer's share of the strikes and each team's member gets a part, so that a move writes only its author's.
INSERT INTO part SELECT channel, 'share/' || key, CAST(value AS BLOB) FROM part, json_each(CAST(state AS TEXT)) WHERE name = 'shares';
DELETE FROM part WHERE name = 'shares';
INSERT INTO part SELECT channel, 'member/' || (member.value ->> 'id'),
	CAST(json_object('player', json(member.value), 'team', team.key, 'place', member.key) AS BLOB)
FROM part, json_each(CAST(state AS TEXT), '$.members') AS team, json_each(team.value) AS member
WHERE name = 'teams' AND member.type = 'object';
UPDATE part SET state = CAST(json_set(json_remove(CAST(state AS TEXT), '$.members'), '$.sizes', json_array(
	coalesce(json_array_length(CAST(state AS TEXT), '$.members[0]'), 0), coalesce(json_array_length(CAST(state AS TEXT), '$.members[1]'), 0))) AS BLOB)
WHERE name = 'teams';

-- Nobody knows whether a side has moved, so one that has players counts as having done so.
UPDATE part SET state = CAST(json_set(CAST(state AS TEXT), '$.moved', json_array(
	json(iif(CAST(state AS TEXT) ->> '$.sizes[0]', 'true', 'false')), json(iif(CAST(state AS TEXT) ->> '$.sizes[1]', 'true', 'false')))) AS BLOB)
WHERE name = 'teams';

-- A queued move has the bomb's strikes as of when it was queued.
UPDATE part SET state = CAST((SELECT json_group_array(json_set(json_remove(value, '$.safe'), '$.strikes',
	(SELECT CAST(bomb.state AS TEXT) ->> 'strikes' FROM part AS bomb WHERE bomb.channel = part.channel AND bomb.name = 'bomb')))
	FROM json_each(CAST(part.state AS TEXT)) WHERE type = 'object') AS BLOB)
WHERE name = 'queue';

-- Only its own mode reads these parts.
DELETE FROM part WHERE name IN ('teams', 'lessons') AND NOT EXISTS (SELECT 1 FROM part AS bomb WHERE bomb.channel = part.channel
	AND bomb.name = 'bomb' AND CAST(bomb.state AS TEXT) ->> 'mode' = iif(part.name = 'teams', 'vs', 'practice'));

-- OmegaDestroyer said with a flag that its next KYBER was to be posted, and now says until when. One comes every 7 minutes.
UPDATE part SET state = CAST(json_set(json_remove(CAST(state AS TEXT), '$.state.used'), '$.state.attended',
	(SELECT played + 420000000000 FROM channel WHERE id = part.channel)) AS BLOB)
WHERE name LIKE 'module/%' AND CAST(state AS TEXT) ->> 'kind' = 'omegadestroyer' AND CAST(state AS TEXT) ->> '$.state.used';

-- A bench runs by the calendar, and no longer by the channel's clock.
UPDATE part SET state = CAST(json_set(CAST(state AS TEXT), '$.entries', json((SELECT json_group_array(json(iif(value ->> 'until' IS NULL, value,
	json_set(json_remove(value, '$.until'), '$.ends', strftime('%Y-%m-%dT%H:%M:%SZ', 'now', (((value ->> 'until') - coalesce((SELECT CAST(clock.state AS TEXT) ->> 'now'
		FROM part AS clock WHERE clock.channel = part.channel AND clock.name = 'channel/clock'), 0)) / 1000000000) || ' seconds')))))
	FROM json_each(CAST(part.state AS TEXT), '$.entries')))) AS BLOB)
WHERE name = 'channel/bench';

-- The points of the last hours, for "!top today".
CREATE TABLE gain (
	channel INTEGER NOT NULL,
	minute  INTEGER NOT NULL, -- since 1970
	player  TEXT NOT NULL,
	points  INTEGER NOT NULL,
	PRIMARY KEY (channel, minute, player)
) STRICT, WITHOUT ROWID;

-- A bomb that was revived is no longer finished.
DELETE FROM report WHERE (channel, bomb) IN (SELECT id, bomb FROM channel JOIN part ON part.channel = id
	WHERE part.name = 'bomb' AND CAST(state AS TEXT) -> 'ending' IS NULL);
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

// hasSchema reports whether every table, index and trigger that steps make is there.
func (db *database) hasSchema(steps []string) bool {
	model, err := connect(":memory:")
	if err != nil {
		return db.check(err)
	}
	model.migrate(0, steps)
	name, whole := "", true
	model.each([]any{&name}, func() {
		whole = whole && db.one([]any{new(int)}, `SELECT 1 FROM sqlite_schema WHERE name = ?`, name)
	}, `SELECT name FROM sqlite_schema`)
	return db.check(errors.Join(model.takeError(), model.close())) && whole
}

// script runs statements that are not worth keeping prepared.
func (db *database) script(statements string) {
	if db.err == nil {
		_, db.err = db.conn.ExecContext(context.Background(), statements)
	}
}
