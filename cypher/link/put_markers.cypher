// Updates the markers in $rows. A key holds its marker's kind, so the labels stay.
// One that has lost its last candidate must be traced again too, to lose its origin.
UNWIND $rows AS row MATCH (m:Marker {key: row.key})
SET m += row
WITH m WHERE m.originStatus IS NOT NULL
SET m.retrace = true
