// What read each stored paper, a digest of its facts, and why it is no paper, if it is none.
MATCH (s:Source) RETURN s.hash AS hash, s.extractor AS extractor, s.reader AS reader, s.digest AS digest, s.notAPaper AS not_a_paper
