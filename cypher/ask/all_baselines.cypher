// The effective methods that papers have as baselines, counted as ask/top_counted does, but over all years.
MATCH (m:Method {effective: true}) WHERE m.compared > 0
MATCH (p)-[u:USES]->(m) WHERE u.compared AND coalesce(u.role, 'baseline') = 'baseline' AND coalesce(m.origin, '') <> p.id
WITH m, count(*) AS compared
RETURN m.name AS name, compared AS as_baseline, m.papers AS papers ORDER BY as_baseline DESC, papers DESC, name
