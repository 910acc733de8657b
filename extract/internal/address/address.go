// Package address finds the web addresses in a text, whole across the ends of its lines.
package address

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Match is an address, and the bytes that print it.
type Match struct {
	URL string
	token.Span
}

// opening matches how an address begins: with a scheme, with "www.", or with a host in a usual domain.
var opening = pattern.MustCompile(`(?i)https?\s?:\s?/\s?/\s?|\bwww\.|` +
	`\b[a-z\d](?:[a-z\d.]|-\n?)*\.\n?(?:(?:com|org|net|edu|ai|co|dev|science)/|io\b)`)

// hints are what a text with an opening holds. Most texts have none, which is much quicker to see.
var hints = strings.Fields("http HTTP www. com/ org/ net/ edu/ .ai/ .co/ .dev/ science/ .io github")

// Find returns the addresses that a text prints. Its lines end in "\n". The targets are those of the links on its page:
// they say where an address ends, and how it is spelled where a font has no letter for "_" or "~".
func Find(text string, targets []string) (found []Match) {
	if !slices.ContainsFunc(hints, func(hint string) bool { return strings.Contains(text, hint) }) {
		return nil
	}
	for at := 0; ; {
		head := opening.FindStringIndex(text[at:])
		if head == nil {
			return found
		}
		m := printedAt(text, token.Span{Start: at + head[0], End: at + head[1]})
		m = m.correctedBy(text, targets)
		if m.URL = Normalise(m.URL); m.URL != "" && !strings.HasSuffix(text[:m.Start], "@") {
			found = append(found, m)
		}
		at = max(m.End, at+head[1])
	}
}

// printedAt reads an address on from its opening, and over the ends of lines as far as the next line seems to go on with it.
func printedAt(text string, head token.Span) Match {
	m := Match{Span: head}
	for m.End += runLength(text[m.End:]); strings.HasPrefix(text[m.End:], "\n"); {
		next := text[m.End+1:]
		length := runLength(next)
		if length == 0 || !goesOn(squeeze(m.Of(text)), next[:length], next[length:]) {
			break
		}
		m.End += 1 + length
	}
	m.End = m.Start + len(trimEnd(m.Of(text)))
	m.URL = squeeze(m.Of(text))
	return m
}

var plainSpelling = strings.NewReplacer("\n", "", " ", "", "∼", "~", "˜", "~", "‐", "-", "−", "-")

func squeeze(printed string) string { return plainSpelling.Replace(printed) }

// runLength returns how many bytes at the start of a text can be part of an address.
func runLength(text string) int {
	end := strings.IndexFunc(text, func(r rune) bool {
		return !isAlphanumeric(r) && !strings.ContainsRune("-._~:/?#@&+=%∼˜‐−", r)
	})
	if end < 0 {
		return len(text)
	}
	return end
}

func isAlphanumeric(r rune) bool {
	return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

// trimEnd cuts off the sentence's punctuation.
func trimEnd(address string) string { return strings.TrimRight(address, ".:?#&-\n") }

// goesOn reports whether the word that opens the next line belongs to an address. Rest is what follows that word.
func goesOn(address, word, rest string) bool {
	bare := trimEnd(word)
	head := opening.FindStringIndex(word)
	opensAnother := strings.HasPrefix(word, "http") || head != nil && head[0] == 0 && !unfinished(address)
	if bare == "" || opensAnother {
		return false
	}
	inner := strings.ContainsAny(bare, "/_=") || strings.Contains(bare, ".") && unicode.IsLower(rune(bare[len(bare)-1]))
	last := bare != word || rest == "" || rest[0] == '\n' || rest[0] == ')' // of its sentence or line
	lettered := strings.ContainsFunc(bare, unicode.IsLetter)                // unlike the number of the next footnote or heading
	switch end := address[len(address)-1]; {
	case unfinished(address), strings.ContainsRune("-_=?#&~", rune(end)):
		return true
	case end == '.':
		return inner || last && unicode.IsLower(rune(word[0]))
	case end == '/':
		return inner || last && lettered && (bare != word || !isHeadingWord(word))
	}
	return inner || bare != word && lettered && !isHeadingWord(bare)
}

// isHeadingWord reports whether a word could be a heading by itself, as "Abstract" and "REFERENCES" are.
func isHeadingWord(word string) bool {
	const shortest = 7
	shape := token.Shape(word)
	return len(word) >= shortest && (shape == "^aa" || shape == "^^")
}

func hostOf(address string) string {
	host, _, _ := strings.Cut(withoutScheme(address), "/")
	return strings.ToLower(host)
}

func withoutScheme(address string) string {
	if scheme, rest, found := strings.Cut(address, "://"); found && strings.HasPrefix(strings.ToLower(scheme), "http") {
		return rest
	}
	return address
}

// forges are the hosts whose addresses name an owner and then a repository.
var forges = token.Set("github.com www.github.com gitlab.com bitbucket.org huggingface.co gitee.com codeberg.org anonymous.4open.science")

// unfinished reports whether an address ends within its host, or before the name of its repository.
func unfinished(address string) bool {
	host, path, hasPath := strings.Cut(withoutScheme(address), "/")
	if !hasPath {
		name := strings.TrimPrefix(strings.TrimSuffix(host, "."), "www.")
		return !strings.Contains(name, ".") || strings.HasSuffix(name, ".github") || name == "www"
	}
	_, repository, _ := strings.Cut(path, "/")
	return forges[strings.ToLower(host)] && repository == "" && (path == "" || strings.HasSuffix(path, "/"))
}

// correctedBy returns the longest target that the text spells where the match starts. The match stays if there is none,
// or if the target is only its first part, as it is where a program has made a link of one line.
func (m Match) correctedBy(text string, targets []string) Match {
	best := Match{Span: token.Span{Start: m.Start}}
	for _, target := range targets {
		if length := spelledLength(text[m.Start:], target); length > 0 && m.Start+length > best.End {
			best.URL, best.End = target, m.Start+length
		}
	}
	if best.URL == "" {
		return m
	}
	if best.End < m.End {
		beyond := strings.TrimLeft(text[best.End:m.End], "/.")
		if beyond != "" && (beyond[0] != '\n' || unfinished(best.URL)) {
			return m
		}
	}
	return best
}

// spelledLength returns how many bytes of a text spell the letters and digits of a target, or 0. Scheme and "www." may differ.
func spelledLength(text, target string) int {
	want := Key(target)
	for _, prefix := range []string{"", "www", "http", "https", "httpwww", "httpswww"} {
		if length := lettersLength(text, prefix+want); length > 0 && want != "" {
			return length
		}
	}
	return 0
}

func lettersLength(text, letters string) int {
	for at, r := range text {
		if !isAlphanumeric(r) {
			continue
		}
		if letters == "" || unicode.ToLower(r) != rune(letters[0]) {
			return 0
		}
		if letters = letters[1:]; letters == "" {
			return at + 1
		}
	}
	return 0
}

// Key is equal for two spellings of one address: it is the letters and digits after the scheme and "www.", in lower case.
func Key(address string) string {
	return strings.Map(func(r rune) rune {
		if isAlphanumeric(r) {
			return r
		}
		return -1
	}, strings.TrimPrefix(withoutScheme(strings.ToLower(address)), "www."))
}

// OfTheWeb reports whether an address is safe to make a link of.
func OfTheWeb(address string) bool {
	return strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
}

// longest is in bytes. Addresses that people print are far shorter.
const longest = 300

// Normalise returns an address with its scheme, and with no slash or punctuation at its end.
// It returns "" for anything but a well-formed address of the web.
func Normalise(address string) string {
	address = strings.TrimRight(strings.TrimSpace(address), "/.,;:?#&")
	if withoutScheme(address) == address {
		address = "https://" + address
	}
	u, err := url.Parse(address)
	if err != nil || !OfTheWeb(u.String()) || u.User != nil || len(address) > longest {
		return ""
	}
	if !strings.Contains(u.Hostname(), ".") || strings.HasSuffix(u.Host, ":") || unfinished(address) || runLength(address) < len(address) {
		return ""
	}
	u.Host = strings.ToLower(u.Host)
	return u.String()
}
