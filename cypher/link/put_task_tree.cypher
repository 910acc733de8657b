// Makes each task a PART_OF the one that its property partOf names, and of no other.
MATCH (t:Task)-[r:PART_OF]->(broader) WHERE t.partOf IS NULL OR t.partOf <> broader.key DELETE r;
MATCH (t:Task) WHERE t.partOf IS NOT NULL MATCH (broader:Marker {key: t.partOf}) MERGE (t)-[:PART_OF]->(broader)
