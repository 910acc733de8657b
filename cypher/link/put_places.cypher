// Creates countries and venues. $countries: names by code. $venues: tiers by name.
UNWIND keys($countries) AS code MERGE (c:Country {code: code}) SET c.name = $countries[code];
UNWIND keys($venues) AS name MERGE (v:Venue {name: name}) SET v.tier = $venues[name]
