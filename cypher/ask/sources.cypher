// Where years and venues came from.
MATCH (p:Paper {inCorpus: true})
UNWIND [
  {fact: 'year', source: p.yearSource},
  {fact: 'venue', source: p.venueSource},
  {fact: 'first country', source: CASE WHEN p.country IS NOT NULL THEN 'known' END}
] AS one
RETURN one.fact AS fact, coalesce(one.source, 'unknown') AS source, count(*) AS papers ORDER BY fact DESC, papers DESC, source
