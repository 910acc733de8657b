// Deletes the relationships whose element ids are in $rows.
UNWIND $rows AS id MATCH ()-[r]->() WHERE elementId(r) = id DELETE r
