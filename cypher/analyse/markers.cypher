// The effective markers, with their origins, the methods that they build on, and those that a correction bars an arrow from.
MATCH (m:Marker {effective: true})
OPTIONAL MATCH (o:Paper {id: m.origin})
RETURN m.key AS key, m.name AS name, m.formerName AS former_name, m.kind AS kind, m.type AS type, m.papers AS papers,
       o.id AS origin, o.title AS origin_title, o.year AS origin_year, o.arxiv AS origin_arxiv,
       CASE WHEN o.inCorpus THEN o IN [(m)<-[:PROPOSES {title: 2}]-(w) | w] END AS opens_title,
       COLLECT { MATCH (m)-[:BUILDS_ON]->(old) RETURN old.key ORDER BY old.key } AS parents, m.noArrows AS no_arrows
ORDER BY key
