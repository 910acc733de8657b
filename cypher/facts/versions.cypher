// What read each stored paper.
MATCH (s:Source) RETURN s.hash AS hash, s.extractor AS extractor, s.reader AS reader
