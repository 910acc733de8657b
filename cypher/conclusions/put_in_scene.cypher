// Creates the IN_SCENE in $rows, each given as {from, to, properties}.
UNWIND $rows AS row
MATCH (a:Paper {id: row.from})
MATCH (b:Cluster {id: row.to})
CREATE (a)-[r:IN_SCENE]->(b) SET r = row.properties
