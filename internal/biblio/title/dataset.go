package title

import (
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/internal/vocab"
)

var ofDataset = regexp.MustCompile(`(?i): (an?|the) [^:]*\b(` + strings.Join(vocab.DatasetWords(), "|") + `)\b`)

// IsOfDataset reports whether a title is like "X: a large dataset for...".
func IsOfDataset(title string) bool { return ofDataset.MatchString(title) }
