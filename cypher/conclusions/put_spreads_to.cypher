// Creates the SPREADS_TO in $rows, each given as {from, to, properties}.
UNWIND $rows AS row
MATCH (a:Country {code: row.from})
MATCH (b:Country {code: row.to})
CREATE (a)-[r:SPREADS_TO]->(b) SET r = row.properties
