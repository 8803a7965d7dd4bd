-- One row about the server itself.
CREATE TABLE status (
    probed_at    INTEGER NOT NULL, -- written to learn whether writes work
    backed_up_at INTEGER
) STRICT;

INSERT INTO status (probed_at) VALUES (0);
