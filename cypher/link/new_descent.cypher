// Creates the BUILDS_ON in $rows, each given as {child, parent, properties}.
UNWIND $rows AS row
MATCH (child:Marker {key: row.child})
MATCH (parent:Marker {key: row.parent})
CREATE (child)-[e:BUILDS_ON]->(parent) SET e = row.properties
