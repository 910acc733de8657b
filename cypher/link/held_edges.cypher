// The relationships of the $types that start at the papers in $ids.
UNWIND $ids AS id
MATCH (:Paper {id: id})-[r]->(n) WHERE type(r) IN $types
RETURN id AS paper, type(r) AS type, coalesce(n.key, n.id, n.code, n.name) AS to, r.result AS nth,
       properties(r) AS properties, elementId(r) AS element
