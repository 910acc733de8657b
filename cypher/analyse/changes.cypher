// The markers whose flag `effective` is out of date, and those that linking has marked to be traced again, in groups.
MATCH (m:Marker)
WITH m, m.papers >= 2 AND NOT m.general AS effective
WITH m, effective, m.effective <> effective AS flips, m.retrace IS NOT NULL AS retrace WHERE flips OR retrace
RETURN effective, flips, retrace, collect(m.key) AS keys, collect(coalesce(m.origin, '')) AS origins
