// How far the graph follows from the stored facts.
MATCH (g:Markergraph)
RETURN g.schema, g.linker, g.stage, g.stale, g.generation, g.analysis, g.problems, toString(g.changed)
