// Package title says when two titles are the same, and how a title writes its superscripts and subscripts.
package title

import (
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	// maxCompared is how many bytes of a title are compared. A longer one is text that was misread as a title.
	maxCompared = 400
	// distinctiveLetters is the length from which two works hardly share a title by chance.
	distinctiveLetters = 25
)

// Key is the same for titles that differ in case, accents and punctuation, or in "nets" for "networks".
func Key(title string) string {
	return strings.ReplaceAll(names.Fold(title[:min(len(title), maxCompared)]), "networks", "nets")
}

// Distinctive reports whether a key is so long that two works hardly share it by chance.
func Distinctive(key string) bool { return len(key) >= distinctiveLetters }

// IsReport reports whether a key is that of a title such as "Zorb-2 Technical Report", which only the model's makers write.
// Such a work is cited under its team, or under its first author.
func IsReport(key string) bool {
	name, found := strings.CutSuffix(key, "technicalreport")
	return found && name != ""
}
