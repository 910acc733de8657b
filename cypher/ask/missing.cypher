// The origins of methods and datasets that are not loaded. First come those that the loaded papers compare with or test on most.
MATCH (m:Marker {effective: true})-[:ORIGINATES_IN]->(o:Paper {inCorpus: false}) WHERE m:Method OR m:Dataset
WITH o, m, coalesce(m.compared, 0) AS compared ORDER BY m.papers DESC, m.name
WITH o, collect(CASE WHEN m:Method THEN m.name END) AS methods, collect(CASE WHEN m:Dataset THEN m.name END) AS datasets,
     max(compared) AS compared, max(m.papers) AS papers, max(CASE WHEN m:Dataset THEN m.papers ELSE compared END) AS worth
RETURN o.title AS title, o.year AS year, compared, papers, o.arxiv AS arxiv, o.doi AS doi, methods, datasets, o.authors[..1] AS authors
ORDER BY worth DESC, papers DESC, title, o.id
