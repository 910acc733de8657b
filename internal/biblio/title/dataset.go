package title

import "regexp"

var ofDataset = regexp.MustCompile(`(?i): (an?|the) [^:]*\b(data ?set|corpus|database|benchmark)\b`)

// IsOfDataset reports whether a title is like "X: a large dataset for...".
func IsOfDataset(title string) bool { return ofDataset.MatchString(title) }
