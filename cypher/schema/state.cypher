// How far the graph follows from the stored facts.
MATCH (g:Markergraph)
RETURN g.schema AS schema, g.linker AS linker, g.stage AS stage, g.stale AS stale, g.generation AS generation,
       g.analysis AS analysis, g.problems AS problems, g.formats AS formats, g.layers AS layers, toString(g.changed) AS changed
