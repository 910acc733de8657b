// Whether a loaded paper appeared in the venue called $name.
RETURN EXISTS { (:Venue {name: $name}) } AS found
