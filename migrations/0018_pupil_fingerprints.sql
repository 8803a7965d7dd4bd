-- Knows the pupil again in a later class list. It is keyed with the teacher link, which is not stored.
ALTER TABLE pupils ADD COLUMN fingerprint TEXT NOT NULL DEFAULT '';
