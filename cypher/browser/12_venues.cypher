// Venues, their tiers and their papers
MATCH (v:Venue)<-[:PUBLISHED_IN]-(p:Paper)
RETURN v.name AS venue, v.tier AS tier, count(p) AS papers ORDER BY papers DESC
