// Marks the markers in $rows as leading: ask/top has placed them in some year, and from now on need read no others.
UNWIND $rows AS key
MATCH (m:Marker {key: key})
SET m.leading = true
