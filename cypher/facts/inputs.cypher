// Every file that was loaded, and the papers in it.
MATCH (i:Input)
RETURN i.path AS path, i.size AS size, i.modified AS modified, i.hash AS hash, i.extractor AS extractor,
       i.names AS names, i.hashes AS hashes, i.skipped AS skipped, i.reasons AS reasons
ORDER BY path
