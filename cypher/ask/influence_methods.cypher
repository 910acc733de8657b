// Formulas (2) and (3): how much, and how far, a method reached other scene clusters within three years.
MATCH (m:Marker {effective: true})
WHERE m.influence IS NOT NULL AND ($from IS NULL OR m.originYear >= $from) AND ($to IS NULL OR m.originYear <= $to)
MATCH (m)-[r:ORIGINATES_IN]->(o)
RETURN m.name AS method, m.originYear AS year, m.influence AS degree, m.influenceRate AS rate, m.influenced AS papers,
       any(year IN range(m.originYear, m.originYear + 3) WHERE NOT year IN $complete) AS incomplete,
       m.originSceneInferred AS inferred, o.venue AS venue, m.type AS type,
       CASE m.originStatus WHEN 'pinned' THEN 1.0 ELSE r.share END AS credited, CASE WHEN size(m.name) <= 3 THEN m.aliases END AS aliases
ORDER BY degree DESC, method
