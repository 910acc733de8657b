// Deletes the relationships in $dropped, and creates those that are listed by type: each as its start, its end and its
// properties. Papers and markers are given by node id. $links: pairs of a paper's id and its relationships' digest.
UNWIND $dropped AS id MATCH ()-[r]->() WHERE elementId(r) = id DELETE r;
UNWIND $links AS row MATCH (p:Paper {id: row[0]}) SET p.links = row[1];
UNWIND $USES AS e MATCH (p) WHERE id(p) = e[0] MATCH (n) WHERE id(n) = e[1]
CREATE (p)-[:USES {methodology: e[2], experiment: e[3], forms: e[4], evidence: e[5], compared: e[6], tables: e[7]}]->(n);
UNWIND $CITES AS e MATCH (p) WHERE id(p) = e[0] MATCH (n) WHERE id(n) = e[1]
CREATE (p)-[:CITES {markers: e[2], evidence: e[3]}]->(n);
UNWIND $PROPOSES AS e MATCH (p) WHERE id(p) = e[0] MATCH (n) WHERE id(n) = e[1]
CREATE (p)-[:PROPOSES {title: e[2], claim: e[3], pinned: e[4]}]->(n);
UNWIND $FROM AS e MATCH (p) WHERE id(p) = e[0] MATCH (n:Country {code: e[1]})
CREATE (p)-[:FROM {first: e[2]}]->(n);
UNWIND $PUBLISHED_IN AS e MATCH (p) WHERE id(p) = e[0] MATCH (n:Venue {name: e[1]})
CREATE (p)-[:PUBLISHED_IN]->(n)
