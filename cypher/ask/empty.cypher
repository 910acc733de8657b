// Whether there is nothing to look up.
RETURN NOT EXISTS { (:Marker) } AS empty
