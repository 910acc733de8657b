// The element ids of some nodes, a row for each label. $names: for each label, values of the property that identifies its nodes.
CALL {
  UNWIND $names.Paper AS name MATCH (n:Paper {id: name}) RETURN 'Paper' AS label, name, n
  UNION ALL
  UNWIND $names.Marker AS name MATCH (n:Marker {key: name}) RETURN 'Marker' AS label, name, n
  UNION ALL
  UNWIND $names.Country AS name MATCH (n:Country {code: name}) RETURN 'Country' AS label, name, n
  UNION ALL
  UNWIND $names.Venue AS name MATCH (n:Venue {name: name}) RETURN 'Venue' AS label, name, n
  UNION ALL
  UNWIND $names.Institution AS name MATCH (n:Institution {name: name}) RETURN 'Institution' AS label, name, n
}
RETURN label, collect(name) AS names, collect(elementId(n)) AS ids
