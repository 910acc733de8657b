// Deletes the relationships in $dropped, and creates those in $rows: for each paper and type, pairs of a target and properties.
UNWIND $dropped AS id MATCH ()-[r]->() WHERE elementId(r) = id DELETE r;
UNWIND $rows AS row
MATCH (p:Paper {id: row.id})
SET p.links = row.links
WITH p, row
CALL { WITH p, row UNWIND row.USES AS e MATCH (n:Marker {key: e[0]}) CREATE (p)-[r:USES]->(n) SET r = e[1] }
CALL { WITH p, row UNWIND row.CITES AS e MATCH (n:Paper {id: e[0]}) CREATE (p)-[r:CITES]->(n) SET r = e[1] }
CALL { WITH p, row UNWIND row.PROPOSES AS e MATCH (n:Marker {key: e[0]}) CREATE (p)-[r:PROPOSES]->(n) SET r = e[1] }
CALL { WITH p, row UNWIND row.FROM AS e MATCH (n:Country {code: e[0]}) CREATE (p)-[r:FROM]->(n) SET r = e[1] }
CALL { WITH p, row UNWIND row.PUBLISHED_IN AS e MATCH (n:Venue {name: e[0]}) CREATE (p)-[:PUBLISHED_IN]->(n) }
