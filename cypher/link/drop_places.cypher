// Deletes the countries and venues that have no paper left. The last analysis may still join such a country to others.
MATCH (n:Country|Venue) WHERE NOT EXISTS { (n)<-[:FROM|PUBLISHED_IN]-() } DETACH DELETE n
