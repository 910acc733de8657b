// The stored summary for each of $hashes, in order. It is null unless the linker's $revision made it, of the present facts.
UNWIND $hashes AS hash
OPTIONAL MATCH (s:Source {hash: hash})
RETURN CASE WHEN s.summarised = [$revision, s.extractor, s.reader] THEN s.summary END AS summary
