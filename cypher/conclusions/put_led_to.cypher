// Creates the roadmap edges in $rows.
UNWIND $rows AS row
MATCH (old:Marker {key: row.from})
MATCH (new:Marker {key: row.to})
CREATE (old)-[e:LED_TO]->(new) SET e = row.properties
