// Creates the INFLUENCES in $rows, each given as {from, to, properties}.
UNWIND $rows AS row
MATCH (a:Cluster {id: row.from})
MATCH (b:Cluster {id: row.to})
CREATE (a)-[r:INFLUENCES]->(b) SET r = row.properties
