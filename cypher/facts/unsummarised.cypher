// The hashes of the facts that have no summary by the linker's $revision.
MATCH (s:Source) WHERE coalesce(s.summarised, []) <> [$revision, s.extractor, s.reader]
RETURN s.hash
