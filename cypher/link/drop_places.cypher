// Deletes the countries, venues and institutions that have no paper left. The last analysis may still join such a country to others.
MATCH (n:Country|Venue|Institution) WHERE NOT EXISTS { (n)<-[:FROM|PUBLISHED_IN|AFFILIATED]-() } DETACH DELETE n
