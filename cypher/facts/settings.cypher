// The user's metadata, corrections and removals.
MATCH (g:Markergraph) WHERE g.settings IS NOT NULL RETURN g.settings
