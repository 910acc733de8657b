// What read each stored paper.
MATCH (s:Source) RETURN s.hash, s.extractor, s.reader
