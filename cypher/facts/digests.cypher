// The digest of the stored facts of each file in $hashes.
UNWIND $hashes AS hash MATCH (s:Source {hash: hash}) RETURN hash, s.digest AS digest
