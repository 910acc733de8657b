// Stores the conclusions in $rows, which are all null for a marker with no candidate. Only a clear or pinned origin becomes a relationship.
UNWIND $rows AS row
MATCH (m:Marker {key: row.key})
SET m += row.traced REMOVE m.retrace
WITH m
CALL { WITH m MATCH (m)-[old:ORIGINATES_IN]->() DELETE old }
WITH m WHERE m.originStatus IN ['clear', 'pinned']
MATCH (p:Paper {id: m.origin})
WITH m, p, head(m.candidateVotes) AS votes
CREATE (m)-[:ORIGINATES_IN {votes: votes, share: CASE m.votes WHEN 0 THEN 0.0 ELSE 1.0 * votes / m.votes END}]->(p)
