// The most used methods and datasets that have an origin: six, for the summary that ends a build.
MATCH (m:Marker {effective: true})-[v:ORIGINATES_IN]->(o) WHERE m:Method OR m:Dataset
RETURN m.name AS name, m.kind AS kind, m.papers AS papers, v.votes AS votes, o.year AS origin_year, o.title AS origin_title
ORDER BY votes DESC, papers DESC, name LIMIT 6
