// The markers whose flag is out of date, and whether they are effective now.
MATCH (m:Marker)
WHERE m.effective <> (m.papers >= 2)
RETURN m.key AS key, m.papers >= 2 AS effective
