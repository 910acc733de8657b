// The sure origins of effective methods and datasets that are not loaded, in the order in which equals are listed.
MATCH (m:Marker {effective: true})-[:ORIGINATES_IN]->(o:Paper {inCorpus: false}) WHERE m:Method OR m:Dataset
WITH DISTINCT o
RETURN o.id AS id, o.title AS title, o.year AS year, o.arxiv AS arxiv, o.doi AS doi, o.authors[..1] AS authors ORDER BY title, id
