// Deletes the BUILDS_ON in $rows, each given as {child, parent} by their keys.
UNWIND $rows AS row MATCH (:Marker {key: row.child})-[e:BUILDS_ON]->(:Marker {key: row.parent}) DELETE e
