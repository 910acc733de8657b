// Deletes the relationships in $dropped, notes in $digests' papers their abstract and the digest of their relationships, and creates
// those that are listed under each type, as {paper, edges: [{to, properties}]}. Nodes and relationships are given by element id.
UNWIND $dropped AS id MATCH ()-[r]->() WHERE elementId(r) = id DELETE r;
UNWIND $digests AS row MATCH (p:Paper {id: row.id}) SET p.links = row.links, p.abstract = row.abstract, p.searchText = row.searchText;

UNWIND $USES AS own MATCH (p) WHERE elementId(p) = own.paper
UNWIND own.edges AS e MATCH (n) WHERE elementId(n) = e.to
CREATE (p)-[r:USES]->(n) SET r = e.properties;

UNWIND $CITES AS own MATCH (p) WHERE elementId(p) = own.paper
UNWIND own.edges AS e MATCH (n) WHERE elementId(n) = e.to
CREATE (p)-[r:CITES]->(n) SET r = e.properties;

UNWIND $REPORTS AS own MATCH (p) WHERE elementId(p) = own.paper
UNWIND own.edges AS e MATCH (n) WHERE elementId(n) = e.to
CREATE (p)-[r:REPORTS]->(n) SET r = e.properties;

UNWIND $ADDRESSES AS own MATCH (p) WHERE elementId(p) = own.paper
UNWIND own.edges AS e MATCH (n) WHERE elementId(n) = e.to
CREATE (p)-[r:ADDRESSES]->(n) SET r = e.properties;

UNWIND $PROPOSES AS own MATCH (p) WHERE elementId(p) = own.paper
UNWIND own.edges AS e MATCH (n) WHERE elementId(n) = e.to
CREATE (p)-[r:PROPOSES]->(n) SET r = e.properties;

UNWIND $FROM AS own MATCH (p) WHERE elementId(p) = own.paper
UNWIND own.edges AS e MATCH (n) WHERE elementId(n) = e.to
CREATE (p)-[r:FROM]->(n) SET r = e.properties;

UNWIND $AFFILIATED AS own MATCH (p) WHERE elementId(p) = own.paper
UNWIND own.edges AS e MATCH (n) WHERE elementId(n) = e.to
CREATE (p)-[r:AFFILIATED]->(n) SET r = e.properties;

UNWIND $PUBLISHED_IN AS own MATCH (p) WHERE elementId(p) = own.paper
UNWIND own.edges AS e MATCH (n) WHERE elementId(n) = e.to
CREATE (p)-[r:PUBLISHED_IN]->(n) SET r = e.properties
