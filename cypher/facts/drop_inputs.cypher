// Forgets the files in $paths, or all if that is null.
MATCH (i:Input) WHERE $paths IS NULL OR i.path IN $paths DELETE i
