// Creates countries, venues and institutions. $countries: names by code. $venues: tiers by name. $institutions: properties by name.
UNWIND keys($institutions) AS name MERGE (i:Institution {name: name}) SET i += $institutions[name];
UNWIND keys($countries) AS code MERGE (c:Country {code: code}) SET c.name = $countries[code];
UNWIND keys($venues) AS name MERGE (v:Venue {name: name}) SET v.tier = $venues[name]
