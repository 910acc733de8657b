// The markers whose flag is out of date, and whether they are effective now.
MATCH (m:Marker)
WITH m, m.papers >= 2 AND NOT m.general AS effective WHERE m.effective <> effective
RETURN m.key AS key, effective
