// Marks the edges that no longer path, through any cluster, replaces. $rows: pairs of keys.
UNWIND $rows AS row
MATCH (:Marker {key: row[0]})-[e:LED_TO]->(:Marker {key: row[1]})
SET e.direct = true
