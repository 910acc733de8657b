// Replaces the dates of all files by those in $added, a map by hash. Linking dates the papers again.
MATCH (s:Source) SET s.added = $added[s.hash];
MATCH (p:Paper {inCorpus: true}) REMOVE p.added
