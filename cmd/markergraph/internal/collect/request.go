package collect

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
)

// Request is one paper that is asked for. It has an arXiv id, a link or a DOI, or else a reason why it has none.
type Request struct {
	Query string // as the user wrote it
	Title string // if it is known beforehand
	arXiv arXivID
	link  *url.URL
	doi   string // may be that in the link
	err   error
}

type arXivID struct {
	number  string
	version int // 0 for the newest
}

func (id arXivID) String() string {
	if id.version == 0 {
		return id.number
	}
	return fmt.Sprint(id.number, "v", id.version)
}

func (id arXivID) matches(found arXivID) bool {
	return id.number == found.number && (id.version == 0 || id.version == found.version)
}

var (
	// wholeArXivID is "2305.18290v2" or, from before 2007, "math.GT/0309136", whose subject class is no part of the id.
	wholeArXivID = regexp.MustCompile(`^(?:(\d{4}\.\d{4,5})|([a-z-]+)(?:\.[a-z]{2})?(/\d{7}))(?:v(\d{1,3}))?(?:\.pdf)?/?$`)
	label        = regexp.MustCompile(`^(?i)(arxiv:|doi:|abs/)`)
	hasScheme    = regexp.MustCompile(`^(?i)([a-z][a-z0-9+.-]*://|(file|data|javascript|mailto):)`)
	bareLink     = regexp.MustCompile(`^(?i)([a-z0-9-]+\.)+[a-z]{2,}/\S`)
)

func parseArXivID(text string) arXivID {
	m := wholeArXivID.FindStringSubmatch(strings.ToLower(text))
	if m == nil {
		return arXivID{}
	}
	version, _ := strconv.Atoi(m[4])
	return arXivID{number: m[1] + m[2] + m[3], version: version}
}

// Known returns the request for a paper whose identifiers come out of other papers or a bibliography. They never make a link.
func Known(title, arXiv, doi string) Request {
	r := Request{Title: title, arXiv: parseArXivID(arXiv), doi: ident.DOI(doi)}.withoutArXivDOI()
	if r.Query = cmp.Or(r.arXiv.String(), r.doi); r.Query == "" {
		r.Query, r.err = title, errors.New("no arXiv id or DOI is known for it")
	}
	return r
}

// Err says why the request names no paper, if it does not.
func (r Request) Err() error { return r.err }

func (r Request) withoutArXivDOI() Request {
	if number, found := strings.CutPrefix(r.doi, "10.48550/arxiv."); found && parseArXivID(number).number != "" {
		r.arXiv, r.doi = parseArXivID(number), ""
	}
	return r
}

// Parse reads what the user has pasted: ids, DOIs and links, or the names of files that list them, with "-" for stdin.
func (c *Client) Parse(args []string, stdin io.Reader) (all []Request, err error) {
	for _, arg := range args {
		requests, err := c.parseArgument(arg, stdin)
		if err != nil {
			return nil, err
		}
		all = append(all, requests...)
	}
	return all, nil
}

var errNoID = errors.New("it is no arXiv id, DOI or link")

func (c *Client) parseArgument(arg string, stdin io.Reader) ([]Request, error) {
	ending := strings.ToLower(filepath.Ext(arg))
	info, err := os.Stat(arg)
	switch isFile := err == nil && !info.IsDir(); {
	case arg == "-":
		data, err := io.ReadAll(stdin)
		return c.parseList("stdin", string(data)), err
	case isFile && ending == ".pdf" || err == nil && info.IsDir():
		return []Request{{Query: arg, err: errors.New("it is on your disk already, so give it to `markergraph build`")}}, nil
	case isFile && slices.Contains([]string{".bib", ".bibtex", ".ris", ".json"}, ending):
		return parseBibliography(arg)
	case isFile:
		text, err := metadata.Text(arg)
		return c.parseList(arg, text), err
	}
	if requests := c.parseLine(arg, false); len(requests) > 0 || isLabel(arg) {
		return requests, nil
	}
	return []Request{{Query: arg, err: fmt.Errorf("%w, and no file has that name; for words, use --search", errNoID)}}, nil
}

// isLabel is true of what the shell parts from an id in "arXiv: 2305.18290 [cs.LG]".
func isLabel(arg string) bool {
	return strings.EqualFold(arg, "arxiv:") || strings.EqualFold(arg, "doi:") || strings.HasPrefix(arg, "[") && strings.HasSuffix(arg, "]")
}

func parseBibliography(file string) (requests []Request, err error) {
	f, err := metadata.Read(file)
	if err != nil {
		return nil, err
	}
	for _, row := range f.Rows {
		requests = append(requests, Known(cmp.Or(row.Title, row.Where), row.ArXivID(), row.DOI))
	}
	return requests, nil
}

// parseList takes each paper on each line. A line without one is a failure if it has a number that could be a mistyped id.
func (c *Client) parseList(name, text string) (requests []Request) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		switch found := c.parseLine(line, strings.EqualFold(filepath.Ext(name), ".csv")); {
		case strings.Trim(line, ",; \t") == "" || line[0] == '#':
		case len(found) > 0:
			requests = append(requests, found...)
		case longNumber.MatchString(line):
			requests = append(requests, Request{Query: line, err: fmt.Errorf("%s line %d: %w", name, i+1, errNoID)})
		default:
			c.Log.Printf("%s line %d names no arXiv id, DOI or link: %.60q", name, i+1, line)
		}
	}
	return requests
}

var longNumber = regexp.MustCompile(`\d[\d.]{4}`) // longer than a year

// parseLine finds the papers among other words. A comma or a semicolon may be part of a link, unless it parts a table's cells.
func (c *Client) parseLine(line string, cells bool) (requests []Request) {
	isSpace := func(r rune) bool { return unicode.IsSpace(r) || r == '|' || r == '\ufeff' || r == '\u200b' }
	for field := range strings.FieldsFuncSeq(strings.NewReplacer("](", " ", `\url{`, " ").Replace(line), isSpace) {
		words := []string{field}
		if oneLink := strings.LastIndex(field, "://") == strings.Index(field, "://") && hasScheme.MatchString(field); cells || !oneLink {
			words = strings.FieldsFunc(field, func(r rune) bool { return r == ',' || r == ';' })
		}
		for _, word := range words {
			if r, found := c.parseWord(strings.TrimRight(strings.TrimLeft(word, "([{<\"'“‘`*"), ")]}>\"'”’`*.,;:")); found {
				requests = append(requests, r.withoutArXivDOI())
			}
		}
	}
	return requests
}

func (c *Client) parseWord(word string) (r Request, found bool) {
	bare := label.ReplaceAllString(word, "")
	switch {
	case parseArXivID(bare).number != "":
		return Request{Query: word, arXiv: parseArXivID(bare)}, true
	case strings.HasPrefix(bare, "10.") && ident.DOI(bare) != "":
		return Request{Query: word, doi: ident.DOI(bare)}, true
	case hasScheme.MatchString(bare):
		return c.parseLink(word, bare), true
	case bareLink.MatchString(word):
		return c.parseLink(word, "https://"+word), true
	}
	return r, false
}

// arXivMirrors show arXiv's papers under their ids.
var arXivMirrors = []string{"arxiv.org", "alphaxiv.org", "ar5iv.org", "huggingface.co", "hf.co"}

func (c *Client) parseLink(query, link string) Request {
	u, err := webAddress(nil, link)
	if err != nil {
		return Request{Query: query, err: err}
	}
	if u.User != nil {
		query = u.Redacted()
	}
	_, rest, _ := strings.Cut(strings.TrimPrefix(u.Path, "/"), "/") // after "abs", "pdf", "html" or "papers"
	mirror := slices.ContainsFunc(arXivMirrors, func(domain string) bool { return within(u, domain) })
	switch id, doi := parseArXivID(rest), ident.DOI(u.Path); {
	case id.number != "" && (mirror || c.isArXiv(u)):
		return Request{Query: query, arXiv: id}
	case doi != "" && within(u, "doi.org"):
		return Request{Query: query, doi: doi}
	default:
		return Request{Query: query, link: u, doi: doi}
	}
}

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9.-]+`)

// maxStem leaves room, in the 255 bytes of a file's name, for the hash and for the name of the file that is written aside.
const maxStem = 150

// file names the download of a link or a DOI after the request alone, so that no server chooses a name.
// The link's last part comes first, since the ACL Anthology's and the CVF's tell the venue. The hash tells apart all that are "paper.pdf".
func (r Request) file() string {
	stem, source := r.doi, r.doi
	if r.link != nil {
		stem, source = strings.TrimSuffix(strings.TrimSuffix(path.Base(r.link.Path), ".pdf"), ".html"), r.link.Host+r.link.RequestURI()
	}
	stem = cmp.Or(strings.Trim(unsafeInName.ReplaceAllString(stem, "_"), "._-"), "paper")
	sum := sha256.Sum256([]byte(source))
	return fmt.Sprintf("%.*s-%x.pdf", maxStem, stem, sum[:4])
}
