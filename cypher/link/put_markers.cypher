// Updates the markers in $rows. A key holds its marker's kind, so the labels stay.
UNWIND $rows AS row MATCH (m:Marker {key: row.key}) SET m += row
