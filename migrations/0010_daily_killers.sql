-- A day has a killer beside its classic puzzle of each grade.
CREATE TABLE new_dailies (
    day      INTEGER NOT NULL, -- days since the Unix epoch
    slot     TEXT NOT NULL,    -- the grade, or 'killer'
    grade    TEXT NOT NULL,
    givens   TEXT NOT NULL,
    solution TEXT NOT NULL,
    seconds  INTEGER NOT NULL,
    PRIMARY KEY (day, slot)
) STRICT;

INSERT INTO new_dailies SELECT day, grade, grade, givens, solution, seconds FROM dailies;
DROP TABLE dailies;
ALTER TABLE new_dailies RENAME TO dailies;
CREATE INDEX dailies_by_givens ON dailies (givens);
