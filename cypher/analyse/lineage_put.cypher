// Marks the edges that no longer path, through any cluster, replaces. $rows: the keys of a parent and a child.
UNWIND $rows AS row
MATCH (:Marker {key: row.parent})-[e:LED_TO]->(:Marker {key: row.child})
SET e.direct = true
