// Deletes the facts whose hashes are in $rows.
UNWIND $rows AS hash MATCH (s:Source {hash: hash}) DELETE s
