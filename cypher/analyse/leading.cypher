// Marks the effective markers that are among some year's ten most used of their kind, so that ask/top need read no others.
MATCH (m:Marker {effective: true})
UNWIND range(0, size(m.years) - 1) AS i
WITH m, m.kind AS kind, m.name AS name, m.years[i] AS year, m.papersByYear[i] AS papers ORDER BY papers DESC, name
WITH year, kind, collect(m)[..10] AS top
UNWIND top AS m
SET m.leading = true
