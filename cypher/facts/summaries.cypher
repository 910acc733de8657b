// The stored summary for each of $hashes, in order.
UNWIND $hashes AS hash
OPTIONAL MATCH (s:Source {hash: hash})
RETURN s.summary AS summary
