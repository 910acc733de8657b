// Creates the IN_CLUSTER in $rows, each given as {from, to}. They start at markers or at scenes.
UNWIND [row IN $rows WHERE NOT row.to STARTS WITH 'scene:'] AS row
MATCH (a:Marker {key: row.from})
MATCH (b:Cluster {id: row.to})
CREATE (a)-[:IN_CLUSTER]->(b);
UNWIND [row IN $rows WHERE row.to STARTS WITH 'scene:'] AS row
MATCH (a:Scene {key: row.from})
MATCH (b:Cluster {id: row.to})
CREATE (a)-[:IN_CLUSTER]->(b)
