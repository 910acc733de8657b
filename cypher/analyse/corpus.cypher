// The loaded papers, each with the name of its main task.
MATCH (p:Paper {inCorpus: true})
RETURN p.id AS id, p.title AS title, p.reader AS reader, head([(p)-[:ADDRESSES {main: true}]->(t) | t.name]) AS task ORDER BY id
