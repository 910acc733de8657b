// Stores the conclusions in $rows. Only a clear or pinned origin becomes a relationship.
UNWIND $rows AS row
MATCH (m:Marker {key: row.key})
SET m += row.traced
WITH m
CALL { WITH m MATCH (m)-[old:ORIGINATES_IN]->() DELETE old }
WITH m WHERE m.originStatus IN ['clear', 'pinned']
MATCH (p:Paper {id: m.origin})
CREATE (m)-[:ORIGINATES_IN {votes: m.candidateVotes[0], share: CASE m.votes WHEN 0 THEN 0.0 ELSE 1.0 * m.candidateVotes[0] / m.votes END}]->(p)
