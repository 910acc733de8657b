// The relationships that the last analysis concluded, of the $types. It leaves out the evidence of roadmap edges.
MATCH (a)-[r:LED_TO|IN_CLUSTER|IN_SCENE|TOUCHES|SPREADS_TO|OVERLAPS|INFLUENCES]->(b) WHERE type(r) IN $types
RETURN type(r) AS type, coalesce(a.key, a.id, a.code) AS `from`, coalesce(b.id, b.key, b.code) AS `to`, elementId(r) AS element,
       CASE WHEN r:LED_TO THEN r {.paper, .basis, .names, .inferred, .within, .direct} ELSE properties(r) END AS properties
