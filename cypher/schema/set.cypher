// Changes the graph's state. $values: a map.
MATCH (g:Markergraph)
SET g += $values, g.generation = g.generation + 1, g.changed = datetime()
