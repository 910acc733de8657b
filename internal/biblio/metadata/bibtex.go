package metadata

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

var (
	// An entry starts a line or, as IEEE Xplore writes them, follows the brace that ends the one before.
	entryStart = pattern.MustCompile(`(?m)(?:^|\})[ \t\x{a0}\x{feff}]*@\s*(\w+)[\s\x{a0}]*[{(]`)
	// Web of Science has spaces in the names of some fields.
	fieldStart = pattern.MustCompile(`^(?:[\s\x{a0},]|%.*)*([\w:+.-]+(?: [\w-]+){0,3})[\s\x{a0}]*=\s*`)
	entryEnd   = pattern.MustCompile(`^(?:[\s\x{a0},]|%.*)*[})]`)
	bareValue  = pattern.MustCompile(`^[^\s\x{a0},#})]+`)
	// JabRef keeps one folder for all users, and one for each, as fileDirectory-USER-HOST.
	fileDirectory = pattern.MustCompile(`(?i)^\s*jabref-meta:\s*fileDirectory(?:-[^:]*)?:((?:[^;\\]|\\.)+);`)
	texAnd        = pattern.MustCompile(`(?i)^[\s\x{a0}]and[\s\x{a0}]`)
)

// bibEntry is an entry as it is written.
type bibEntry struct {
	where, kind, key string
	fields           map[string]string
}

func (f *File) bibtex(text string) error {
	if !entryStart.MatchString(text) {
		return errors.New("found no BibTeX entry")
	}
	entries := f.bibEntries(text)
	byKey := map[string]*bibEntry{}
	referred := map[string]bool{}
	for _, b := range entries {
		byKey[b.key] = b
		referred[b.crossref()] = true
	}
	for _, b := range entries {
		if b.isVolume() && referred[b.key] && b.fields["file"] == "" {
			continue
		}
		e := b.entry()
		f.inherit(&e, b, byKey)
		f.add(e)
	}
	return nil
}

// bibEntries reads entry by entry, so that a broken one costs only itself.
func (f *File) bibEntries(text string) (entries []*bibEntry) {
	starts := entryStarts(text)
	macros := map[string]string{}
	line, counted := 1, 0
	for i, s := range starts {
		body := text[s[1]:]
		if i+1 < len(starts) {
			body = text[s[1] : starts[i+1][0]+1] // with the brace that the next start may have matched
		}
		line += strings.Count(text[counted:s[0]], "\n")
		counted = s[0]
		b := &bibEntry{where: fmt.Sprint("line ", line), kind: strings.ToLower(text[s[2]:s[3]]), fields: map[string]string{}}
		sound := true
		switch b.kind {
		case "preamble":
		case "comment":
			if m := fileDirectory.FindStringSubmatch(body); m != nil {
				f.Folders = append(f.Folders, kept.Replace(escapes.Replace(strings.ReplaceAll(m[1], "\n", ""))))
			}
		case "string":
			sound = readFields(body, macros, macros)
		default:
			key, fields, _ := strings.Cut(body, ",")
			b.key = strings.ToLower(strings.TrimSpace(key))
			if sound = readFields(fields, b.fields, macros); sound {
				entries = append(entries, b)
			}
		}
		if !sound {
			f.problemf(b.where, "this entry has a brace, quote or = missing")
		}
	}
	return entries
}

// entryStarts leaves out the entries in a line of comment, and what only looks like one within a value, such as "{P}@k(".
func entryStarts(text string) (starts [][]int) {
	depth, counted := 0, 0 // of the braces since the last start
	for _, s := range entryStart.FindAllStringSubmatchIndex(text, -1) {
		if text[s[0]] == '}' {
			passed := text[counted : s[0]+1]
			depth, counted = depth+strings.Count(passed, "{")-strings.Count(passed, "}"), s[0]+1
			if lastLine := passed[strings.LastIndexByte(passed, '\n')+1:]; depth > 0 || strings.HasPrefix(lastLine, "%") {
				continue
			}
		}
		starts, depth, counted = append(starts, s), 1, s[1]
	}
	return starts
}

func (b *bibEntry) crossref() string { return strings.ToLower(strings.TrimSpace(b.fields["crossref"])) }

// isVolume is true of what holds papers, rather than being one.
func (b *bibEntry) isVolume() bool {
	return slices.Contains([]string{"proceedings", "book", "collection", "periodical"}, strings.TrimPrefix(b.kind, "mv"))
}

func (b *bibEntry) texts(fields ...string) (values []string) {
	for _, name := range fields {
		values = append(values, plain(b.fields[name]))
	}
	return values
}

func (b *bibEntry) date() string { return cmp.Or(b.texts("year", "date")...) }

func (b *bibEntry) venues() []string {
	return b.texts("booktitle", "journal", "journaltitle", "eventtitle")
}

func (b *bibEntry) entry() entry {
	return entry{
		where:   b.where,
		files:   attachments(b.fields["file"]),
		doi:     strings.NewReplacer(`{\_}`, "_", `\`, "").Replace(b.fields["doi"]),
		arXiv:   cmp.Or(b.texts("eprint", "arxivid", "arxiv")...),
		title:   plain(b.fields["title"]),
		authors: bibAuthors(b.fields["author"]),
		date:    b.date(),
		venues:  b.venues(),
		sources: b.texts("archiveprefix", "eprinttype", "publisher", "howpublished", "volume", "number", "note", "url"),
	}
}

// maxCrossrefs ends a circle. The longest real chain is paper, volume, set of volumes.
const maxCrossrefs = 4

// inherit follows crossref for the date and the venue. A parent's title, DOI and files are not the paper's.
func (f *File) inherit(e *entry, b *bibEntry, byKey map[string]*bibEntry) {
	for range maxCrossrefs {
		key := b.crossref()
		if key == "" {
			return
		}
		if b = byKey[key]; b == nil {
			if e.date == "" || e.venue() == "" {
				f.problemf(e.where, "its crossref %.60q is not in this file", key)
			}
			return
		}
		e.date = cmp.Or(e.date, b.date())
		e.venues = append(e.venues, b.venues()...)
		if b.isVolume() {
			e.venues = append(e.venues, plain(b.fields["title"]))
		}
	}
}

// bibAuthors parts names at "and".
func bibAuthors(field string) (p people) {
	add := func(name string) { p.add(bibName(strings.TrimSpace(name))) }
	start, depth := 0, 0
	for i, r := range field {
		switch {
		case r == '{':
			depth++
		case r == '}':
			depth--
		case depth == 0 && i >= start:
			if and := texAnd.FindString(field[i:]); and != "" {
				add(field[start:i])
				start = i + len(and)
			}
		}
	}
	add(field[start:])
	return p
}

// bibName reads one name. Braces keep the words of an organisation, or of a family name, together.
func bibName(name string) person.Name {
	if strings.HasPrefix(name, "{") && closing(name) == len(name)-1 {
		return person.Name{Literal: plain(name)}
	}
	parts := map[string]string{} // biblatex's extended form: "family=Spook, given=Lena, prefix=van der"
	for part := range strings.SplitSeq(name, ",") {
		if key, value, found := strings.Cut(part, "="); found {
			parts[strings.ToLower(strings.Trim(key, " \t\n\""))] = plain(strings.Trim(value, `"`))
		}
	}
	if parts["family"] != "" {
		return nameOf(parts["prefix"]+" "+parts["family"], parts["given"], parts["suffix"])
	}
	if at := strings.LastIndex(name, " {"); at > 0 && closing(name[at+1:]) == len(name)-at-2 && !strings.Contains(name, ",") {
		given := person.Split(plain(name[:at]) + " X") // it finds the particles before the braces
		return nameOf(strings.TrimSuffix(given.Family, "X")+plain(name[at:]), cmp.Or(given.Given, plain(name[:at])), "")
	}
	return person.ParseInverted(plain(name))
}

// readFields reads "name = value" up to the end of an entry, and reports whether it got there.
func readFields(body string, fields, macros map[string]string) (sound bool) {
	for !entryEnd.MatchString(body) {
		m := fieldStart.FindStringSubmatch(body)
		if m == nil {
			return false
		}
		value, rest, sound := readValue(body[len(m[0]):], macros)
		if !sound {
			return false
		}
		fields[strings.ToLower(m[1])] = value
		body = rest
	}
	return true
}

// maxExpansion is the bytes of a value after which no macro is added. Macros that double each other would fill the memory.
const maxExpansion = 100_000

// readValue reads pieces that "#" joins. Each stands in braces or quotes, or is a number or a macro's name.
func readValue(text string, macros map[string]string) (value, rest string, sound bool) {
	for more := true; more; text, more = strings.CutPrefix(strings.TrimSpace(text), "#") {
		text = strings.TrimSpace(text)
		if end := closing(text); end > 0 {
			value += text[1:end]
			text = text[end+1:]
			continue
		}
		word := bareValue.FindString(text)
		if word == "" || word[0] == '{' || word[0] == '"' || len(value) >= maxExpansion {
			return "", "", false
		}
		value += cmp.Or(macros[strings.ToLower(word)], word)
		text = text[len(word):]
	}
	return value, text, true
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
