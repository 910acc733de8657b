// The origin papers that are not loaded, by how often the loaded papers compare with their methods.
MATCH (m:Marker {effective: true})-[:ORIGINATES_IN]->(o:Paper {inCorpus: false}) WHERE m:Method
WITH o, m, coalesce(m.compared, 0) AS compared ORDER BY m.papers DESC, m.name
WITH o, collect(m.name) AS methods, max(compared) AS compared, max(m.papers) AS papers
RETURN o.title AS title, o.year AS year, compared, papers, o.arxiv AS arxiv, o.doi AS doi, methods
ORDER BY compared DESC, papers DESC, title, o.id
