package markers

import (
	"regexp"
	"slices"
	"strings"
)

const splitName = `(?:mini-?val|val(?:id(?:ation)?)?|dev(?:elopment)?|test(?:ing)?(?:[ -]?(?:dev|std|standard|challenge|[ab]))?)`

var (
	// inBrackets matches what stands in brackets.
	inBrackets = regexp.MustCompile(` *[(\[]([^()\[\]]*)[)\]]`)
	// splitLast and splitFirst match a dataset's name with a split: "Cityscapes val", "dev set of SQuAD".
	splitLast  = regexp.MustCompile(`(?i)^(.+?)[ _,/–-]+(` + splitName + `)(?:[ -](?:sets?|splits?|data))?$`)
	splitFirst = regexp.MustCompile(`(?i)^(` + splitName + `)(?: sets?| splits?)? (?:of |on )(?:the )?(.+)$`)
	// bracketedVersion matches an aside that names another benchmark, and is no setting: the "v2.0" of "SQuAD (v2.0)".
	bracketedVersion = regexp.MustCompile(`^(?:[vV]\d(?:\.\d)?|\d\.\d|(?:19|20)\d\d)$`)
)

// withoutSplit parts a table's name for a dataset from the split, and from what stands in brackets. A version stays in the name.
func withoutSplit(printed string) (name string, settings []string) {
	name = inBrackets.ReplaceAllStringFunc(printed, func(match string) string {
		inside := strings.TrimSpace(inBrackets.FindStringSubmatch(match)[1])
		if bracketedVersion.MatchString(inside) {
			return " " + inside
		}
		settings = append(settings, inside)
		return ""
	})
	name = strings.TrimSpace(name)
	if m := splitLast.FindStringSubmatch(name); m != nil {
		name, settings = m[1], slices.Insert(settings, 0, m[2])
	} else if m := splitFirst.FindStringSubmatch(name); m != nil {
		name, settings = m[2], slices.Insert(settings, 0, m[1])
	}
	return name, settings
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
