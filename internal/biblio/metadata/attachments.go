package metadata

import (
	"net/url"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// These stand in for an escaped colon and semicolon while a file field is parted.
const (
	keptColon     = "\x00"
	keptSemicolon = "\x01"
)

var (
	escapes = strings.NewReplacer(
		`$\backslash$:`, keptColon, `$\backslash$;`, keptSemicolon, `$\backslash$`, `\`, `{\_}`, "_", `{\&}`, "&", `{\%}`, "%", `{\#}`, "#",
		`{\$}`, "$", `{~}`, "~", `\\`, `\`, `\:`, keptColon, `\;`, keptSemicolon, `\_`, "_", `\&`, "&", `\{`, "{", `\}`, "}", `\$`, "$",
		`\%`, "%", `\#`, "#")
	kept = strings.NewReplacer(keptColon, ":", keptSemicolon, ";")
	// Mendeley writes a path's accented letters in TeX.
	texLetter = pattern.MustCompile(`\{\\(?:[a-zA-Z]+|[^\w\s{}\\_&%#$])(?:\{\\?\w\}|\\?\w)?\}`)
	// The colon of a drive or an address is often not escaped.
	bareColon  = pattern.MustCompile(`(?i)(^[a-z]|:[a-z]|\bhttps?|\bfile):([\\/])`)
	webAddress = pattern.MustCompile(`(?i)^(https?|ftp)://`)
	drivePath  = pattern.MustCompile(`^/[a-zA-Z]:`)
)

// attachments reads BibTeX's file field. Semicolons part its items, and each is a path or "title:path:type", to which
// JabRef may add ":address". Snapshots and links to the web are left out.
func attachments(field string) (files []string) {
	field = texLetter.ReplaceAllStringFunc(field, func(tex string) string { return norm.NFC.String(typeset(tex)) })
	for item := range strings.SplitSeq(escapes.Replace(field), ";") {
		parts := strings.Split(bareColon.ReplaceAllString(strings.TrimSpace(item), "${1}"+keptColon+"${2}"), ":")
		if len(parts) > 2 {
			parts = parts[1:] // the title may look like a file's name
		}
		for _, part := range parts {
			if path := paperPath(kept.Replace(part)); path != "" {
				files = append(files, path)
				break
			}
		}
	}
	return files
}

// paperPath returns the path that a link names, or "" if it is no paper on disk.
func paperPath(link string) string {
	if webAddress.MatchString(link) || !extensions.MatchString(link) {
		return ""
	}
	scheme, path, found := strings.Cut(link, "://")
	if !found || scheme != "file" && scheme != "internal-pdf" { // the latter is EndNote's own folder
		return link
	}
	if decoded, err := url.PathUnescape(path); err == nil {
		path = decoded
	}
	path = strings.TrimPrefix(path, "localhost")
	if drivePath.MatchString(path) {
		return path[1:]
	}
	return path
}
