package metadata

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	entryStart = regexp.MustCompile(`(?m)^[ \t]*@\s*(\w+)\s*[{(]`)
	fieldStart = regexp.MustCompile(`^(?:[\s,]|%.*)*([\w:+.-]+)\s*=\s*`)
	entryEnd   = regexp.MustCompile(`^(?:[\s,]|%.*)*[})]`)
	bareValue  = regexp.MustCompile(`^[^\s,#})]+`)
)

// bibtex reads entry by entry, so that a broken one costs only itself.
func (f *File) bibtex(text string) error {
	starts, macros, line, counted := entryStart.FindAllStringSubmatchIndex(text, -1), map[string]string{}, 1, 0
	if len(starts) == 0 {
		return errors.New("found no BibTeX entry")
	}
	for i, s := range starts {
		body, kind := text[s[1]:], strings.ToLower(text[s[2]:s[3]])
		if i+1 < len(starts) {
			body = text[s[1]:starts[i+1][0]]
		}
		line, counted = line+strings.Count(text[counted:s[0]], "\n"), s[0]
		if kind == "comment" || kind == "preamble" {
			continue
		}
		fields := macros
		if kind != "string" {
			_, body, _ = strings.Cut(body, ",")
			fields = map[string]string{}
		}
		if where := fmt.Sprint("line ", line); !readFields(body, fields, macros) {
			f.problemf(where, "this entry has a brace, quote or = missing")
		} else if kind != "string" {
			f.add(where, Row{
				Files: attachments(fields["file"]), DOI: strings.ReplaceAll(fields["doi"], `\`, ""), Title: plain(fields["title"]),
				Venue: plain(cmp.Or(fields["booktitle"], fields["journal"], fields["journaltitle"], fields["eventtitle"])),
			}, plain(cmp.Or(fields["year"], fields["date"])))
		}
	}
	return nil
}

func readFields(body string, fields, macros map[string]string) bool {
	for !entryEnd.MatchString(body) {
		m := fieldStart.FindStringSubmatch(body)
		if m == nil {
			return false
		}
		value := ""
		for body = "#" + body[len(m[0]):]; strings.HasPrefix(body, "#"); body = strings.TrimSpace(body) {
			body = strings.TrimSpace(body[1:])
			if end := closing(body); end > 0 {
				value, body = value+body[1:end], body[end+1:]
			} else if word := bareValue.FindString(body); word != "" && word[0] != '{' && word[0] != '"' && len(value) < 1e5 {
				value, body = value+cmp.Or(macros[strings.ToLower(word)], word), body[len(word):]
			} else {
				return false
			}
		}
		fields[strings.ToLower(m[1])] = value
	}
	return true
}

// closing returns where the braces or quotes that open s close, or 0.
func closing(s string) int {
	if s == "" || s[0] != '{' && s[0] != '"' {
		return 0
	}
	for i, depth := 1, 0; i < len(s); i++ {
		switch {
		case s[i] == '\\':
			i++
		case depth == 0 && (s[0] == '{' && s[i] == '}' || s[0] == '"' && s[i] == '"'):
			return i
		case s[i] == '{':
			depth++
		case s[i] == '}':
			depth--
		}
	}
	return 0
}

var (
	accent  = regexp.MustCompile("\\\\(?:([`'^~\"])|([cv])[ {])\\s*\\{?\\\\?([a-zA-Z])")
	marks   = map[string]string{"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", `"`: "\u0308", "c": "\u0327", "v": "\u030c"}
	markup  = regexp.MustCompile(`\\(text\w+|emph|math\w+|it|bf|em)\b|[{}$\\]`)
	escapes = strings.NewReplacer(`\\`, `\`, `\:`, "\x00", `\;`, "\x01", `:\`, "\x00\\", `{\_}`, "_", `\_`, "_", `\&`, "&", `\{`, "{", `\}`, "}")
)

// plain takes TeX's markup out of a value.
func plain(value string) string {
	value = accent.ReplaceAllStringFunc(value, func(s string) string {
		m := accent.FindStringSubmatch(s)
		return m[3] + marks[m[1]+m[2]]
	})
	return norm.NFC.String(strings.Join(strings.Fields(markup.ReplaceAllString(value, "")), " "))
}

// attachments reads a file field: paths, or Zotero's "title:path:type", parted by semicolons. Snapshots are left out.
func attachments(field string) (files []string) {
	for item := range strings.SplitSeq(escapes.Replace(field), ";") {
		parts := strings.Split(strings.TrimSpace(item), ":")
		path := parts[max(0, len(parts)-2)]
		if path = strings.NewReplacer("\x00", ":", "\x01", ";").Replace(path); extensions.MatchString(strings.ToLower(path)) {
			files = append(files, path)
		}
	}
	return files
}
