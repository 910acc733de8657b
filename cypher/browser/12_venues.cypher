// Venues, their tiers and their papers. A venue that only citing papers give counts in no rate
MATCH (v:Venue)<-[:PUBLISHED_IN]-(p:Paper {inCorpus: true})
RETURN v.name AS venue, v.tier AS tier, count(CASE WHEN p.venueSource <> 'citing papers' THEN 1 END) AS papers,
       count(CASE WHEN p.venueSource = 'citing papers' THEN 1 END) AS by_citations_only ORDER BY papers DESC
