// What the papers in $ids cite, and for which markers.
UNWIND $ids AS paper
CALL { WITH paper MATCH (:Paper {id: paper})-[c:CITES]->(w) RETURN c, w ORDER BY w.id }
RETURN paper, w.id AS cited, c.markers AS markers
