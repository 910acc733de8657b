// When each file's paper was added.
MATCH (s:Source) WHERE s.added IS NOT NULL RETURN s.hash AS hash, s.added AS added
