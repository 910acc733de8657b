package markers

import (
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/vocab"
)

var inBrackets = regexp.MustCompile(` *[(\[]([^()\[\]]*)[)\]]`)

func withoutSplit(printed string) (name string, settings []string) {
	d := vocab.ParseDatasetName(printed)
	return d.Name, d.Remarks
}

// fullSetting adds to a score's setting what its dataset's name says of it.
func fullSetting(dataset, setting string) string {
	_, parts := withoutSplit(dataset)
	stated := strings.Split(strings.ToLower(setting), ", ")
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" || slices.Contains(stated, strings.ToLower(part)) })
	if setting != "" {
		parts = append(parts, setting)
	}
	return strings.Join(parts, ", ")
}
