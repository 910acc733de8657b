// Stores papers' facts, and the files that hold them. $sources, $inputs: lists of maps.
UNWIND $sources AS row MERGE (s:Source {hash: row.hash}) SET s += row;
UNWIND $inputs AS row MERGE (i:Input {path: row.path}) SET i += row
