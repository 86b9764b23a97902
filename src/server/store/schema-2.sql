-- Classes. Every column named `…_key` is the SHA-256 of a secret that only browsers and slips hold.

CREATE TABLE classes (
    id INTEGER PRIMARY KEY, -- random
    teacher_key BLOB NOT NULL UNIQUE,
    -- What the join code and the slips' codes are made from, encrypted under the teacher's secret.
    sealed_seed BLOB NOT NULL,
    join_key BLOB NOT NULL UNIQUE,
    join_issue INTEGER NOT NULL,
    title TEXT NOT NULL,
    zone TEXT NOT NULL DEFAULT '',
    is_locked INTEGER NOT NULL DEFAULT 0,
    is_link_saved INTEGER NOT NULL DEFAULT 0,
    -- A seat's number is never used again, because the teacher's register names it.
    last_seat INTEGER NOT NULL DEFAULT 0,
    -- The teacher's last form, so that sending it twice does it once.
    last_form TEXT NOT NULL DEFAULT '',
    made_at INTEGER NOT NULL,
    used_at INTEGER NOT NULL,
    keep_days INTEGER NOT NULL
) STRICT;

CREATE TABLE seats (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL, -- always generated
    device_key BLOB UNIQUE, -- for a pupil who came by the join code
    slip_key BLOB UNIQUE,
    slip_issue INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (class, number)
) STRICT, WITHOUT ROWID;

-- A live lesson, or homework. AUTOINCREMENT keeps an old page from ever answering another.
CREATE TABLE activities (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    title TEXT NOT NULL,
    digest TEXT NOT NULL, -- of its material
    made_at INTEGER NOT NULL,
    bytes INTEGER NOT NULL, -- of its material and its answers
    -- Homework has these three.
    due_at INTEGER,
    zone TEXT NOT NULL DEFAULT '',
    feedback TEXT NOT NULL DEFAULT '',
    -- A live lesson has the rest.
    is_running INTEGER NOT NULL DEFAULT 0,
    is_held INTEGER NOT NULL DEFAULT 0,
    is_paused INTEGER NOT NULL DEFAULT 0,
    step INTEGER NOT NULL DEFAULT 0,
    released_step INTEGER NOT NULL DEFAULT 0,
    reveal TEXT NOT NULL DEFAULT 'nothing'
) STRICT;
CREATE INDEX activities_by_class ON activities (class, is_running);

-- A copy of the lesson, the set or the experiment, as JSON. It is never updated.
CREATE TABLE materials (
    activity INTEGER PRIMARY KEY REFERENCES activities ON DELETE CASCADE,
    text TEXT NOT NULL
) STRICT;

CREATE TABLE works (
    activity INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    variant INTEGER NOT NULL,
    step INTEGER, -- null until the pupil moves by themselves
    recent_changes TEXT NOT NULL, -- their ids, so that one sent again is not made again
    handed_at INTEGER,
    is_by_code INTEGER NOT NULL,
    PRIMARY KEY (activity, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE answers (
    activity INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    question INTEGER NOT NULL,
    -- How the server marked it.
    is_sent INTEGER NOT NULL,
    is_blank INTEGER NOT NULL,
    blanks INTEGER NOT NULL,
    first_right INTEGER NOT NULL,
    last_right INTEGER NOT NULL,
    had_help INTEGER NOT NULL,
    slips TEXT NOT NULL,
    vote TEXT NOT NULL,
    -- What the teacher did with a written answer.
    awarded INTEGER,
    is_picked INTEGER NOT NULL,
    -- What the pupil gave.
    written TEXT,
    typed TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    PRIMARY KEY (activity, seat, question),
    FOREIGN KEY (activity, seat) REFERENCES works ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TRIGGER answer_added AFTER INSERT ON answers BEGIN
    UPDATE activities SET bytes = bytes + new.bytes WHERE id = new.activity;
END;
CREATE TRIGGER answer_changed AFTER UPDATE OF bytes ON answers BEGIN
    UPDATE activities SET bytes = bytes + new.bytes - old.bytes WHERE id = new.activity;
END;
CREATE TRIGGER answer_removed AFTER DELETE ON answers BEGIN
    UPDATE activities SET bytes = bytes - old.bytes WHERE id = old.activity;
END;

-- One pupil's part in a pooled experiment.
CREATE TABLE draws (
    activity INTEGER NOT NULL,
    step INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    prediction INTEGER NOT NULL, -- per cent
    outcomes TEXT NOT NULL,
    PRIMARY KEY (activity, step, seat),
    FOREIGN KEY (activity, seat) REFERENCES works ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
