// The keys of the effective methods that have an origin, even a thin one.
MATCH (m:Method) WHERE m.effective AND m.origin IS NOT NULL RETURN m.key AS key ORDER BY key
