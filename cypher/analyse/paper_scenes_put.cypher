// Gives each paper in $rows its scene cluster, and says how many of its scenes lie in each cluster.
UNWIND $rows AS row
MATCH (p:Paper {id: row.id})
SET p.scene = row.scene
WITH p, row
UNWIND row.touches AS touch
MATCH (c:Cluster {id: touch.cluster})
CREATE (p)-[:TOUCHES {scenes: touch.scenes}]->(c)
FOREACH (_ IN CASE c.id WHEN row.scene THEN [1] END | CREATE (p)-[:IN_SCENE]->(c))
