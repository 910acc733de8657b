// Which of the markers in $keys still exist as names, and have no clear origin.
UNWIND $keys AS key
MATCH (m:Marker {key: key}) WHERE NOT coalesce(m.general, false)
RETURN key
