// Every file that was loaded, and the papers in it.
MATCH (i:Input)
RETURN i.path, i.size, i.modified, i.hash, i.extractor, i.names, i.hashes, i.skipped, i.reasons ORDER BY i.path
