// Deletes the countries and venues that have no paper left.
MATCH (n:Country|Venue) WHERE NOT EXISTS { (n)--() } DELETE n
