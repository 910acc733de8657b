// Where years and venues came from.
MATCH (p:Paper {inCorpus: true})
UNWIND [['year', p.yearSource], ['venue', p.venueSource], ['first country', CASE WHEN p.country IS NOT NULL THEN 'known' END]] AS fact
RETURN fact[0] AS fact, coalesce(fact[1], 'unknown') AS source, count(*) AS papers ORDER BY fact DESC, papers DESC, source
