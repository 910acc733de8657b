// Creates the TOUCHES in $rows, each given as {from, to, properties}.
UNWIND $rows AS row
MATCH (a:Paper {id: row.from})
MATCH (b:Cluster {id: row.to})
CREATE (a)-[r:TOUCHES]->(b) SET r = row.properties
