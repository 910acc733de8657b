// What tells the paper of each of $hashes from others.
UNWIND $hashes AS hash
MATCH (s:Source {hash: hash})
RETURN hash, s.identity AS identity
