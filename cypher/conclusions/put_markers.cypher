// Changes figures on the markers in $rows, each given as {id, properties}. A null takes one away.
UNWIND $rows AS row MATCH (m:Marker {key: row.id}) SET m += row.properties
