// Marks as effective the markers that two papers or more use, unless they are general. Only those in $rows change.
UNWIND $rows AS key
MATCH (m:Marker {key: key})
SET m.effective = m.papers >= 2 AND NOT m.general
