package title

import (
	"strings"

	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

var ofDataset = pattern.MustCompile(`(?i): (an?|the) [^:]*\b(` + strings.Join(vocab.DatasetWords(), "|") + `)\b`)

// IsOfDataset reports whether a title is like "X: a large dataset for...".
func IsOfDataset(title string) bool { return ofDataset.MatchString(title) }
