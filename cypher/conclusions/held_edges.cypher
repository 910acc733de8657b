// The relationships that the last analysis concluded, but for origins, in groups of a type.
// It leaves out the properties that conclusions/put_led_to adds.
MATCH (a)-[r:LED_TO|IN_CLUSTER|IN_SCENE|TOUCHES|SPREADS_TO|OVERLAPS|INFLUENCES]->(b)
WITH type(r) AS type, coalesce(a.key, a.id, a.code) AS start, coalesce(b.id, b.key, b.code) AS end, elementId(r) AS element,
     CASE WHEN r:LED_TO THEN r {.paper, .basis, .inferred, .within, .direct} ELSE properties(r) END AS own
WITH type, size(start) AS part, collect(start) AS starts, collect(end) AS ends, collect(own) AS own, collect(element) AS elements
RETURN type, starts, ends, own AS properties, elements
