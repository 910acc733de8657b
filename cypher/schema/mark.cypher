// Records that the database has format $schema.
MERGE (:MarkergraphLock {id: 1})
MERGE (g:Markergraph {id: 1}) ON CREATE SET g.generation = 0
SET g.schema = $schema
