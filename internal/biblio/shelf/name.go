package shelf

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"iter"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/files/disk"
)

// Name is what a user calls a paper: its id, its DOI or arXiv id as they are copied, its file, or its whole title.
type Name struct {
	text, doi, arXiv, titleKey string
	fileEnding                 string
	path, hash                 string // of the file that it names; empty unless the disk was asked
}

// ParseName never looks at the disk, so a name in a correction means the same wherever the command is run.
func ParseName(text string) Name {
	text = strings.TrimSpace(text)
	plain, err := url.PathUnescape(text)
	if err != nil {
		plain = text
	}
	return Name{
		text: text, doi: cmp.Or(ident.DOI(plain), text), arXiv: cmp.Or(ident.ArXiv(plain), ident.ArXiv("arXiv:"+plain), text),
		titleKey:   title.Key(text),
		fileEnding: "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Clean(disk.Name(disk.Path(text)))), "/"),
	}
}

// ParseArgument is ParseName for the command line, where a name may also be a relative path, or a file that has moved.
func ParseArgument(text string) Name {
	n := ParseName(text)
	path, _ := filepath.Abs(disk.Path(n.text))
	n.path, n.hash = disk.Name(path), hashOf(n.text)
	return n
}

// hashOf returns the hash of a file's content, or "" if there is no such file.
func hashOf(name string) string {
	if info, err := os.Stat(disk.Path(name)); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(disk.Path(name))
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return ""
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// fit is how a name fits a paper. A greater one is surer.
type fit int

const (
	noFit fit = iota
	wholeTitle
	sameFileName
	samePath
	sameContent
	sameID
)

func (n Name) fit(p Paper) fit {
	hasEnding := func(file string) bool { return strings.HasSuffix("/"+filepath.ToSlash(file), n.fileEnding) }
	switch {
	case n.text == "":
	case p.ID == n.text || strings.EqualFold(p.DOI, n.doi) || p.ArXiv == n.arXiv:
		return sameID
	case n.hash != "" && slices.Contains(p.Hashes, n.hash):
		return sameContent
	case n.path != "" && slices.Contains(p.Files, n.path):
		return samePath
	case n.hash != "": // another file of the same name is another paper
	case slices.ContainsFunc(p.Files, hasEnding):
		return sameFileName
	case n.titleKey != "" && n.titleKey == p.titleKey():
		return wholeTitle
	}
	return noFit
}

// Fits reports whether the name is one of a paper's.
func (n Name) Fits(p Paper) bool { return n.fit(p) != noFit }

// surest returns the things that the name fits best, each once, with the paper that it fits.
func surest[T comparable](n Name, all iter.Seq2[T, Paper]) (found []T, papers Shelf) {
	best := noFit
	for thing, p := range all {
		f := n.fit(p)
		if f > best {
			best, found, papers = f, nil, nil
		}
		if f == best && f != noFit && !slices.Contains(found, thing) {
			found, papers = append(found, thing), append(papers, p)
		}
	}
	return found, papers
}

// Only returns the one thing that a name means. A thing may come several times, as papers with different names.
// It takes no part of a title, as Finder does, so it is for what changes the graph. Among, such as "loaded", is for its errors.
func Only[T comparable](n Name, among string, all iter.Seq2[T, Paper]) (none T, err error) {
	switch found, papers := surest(n, all); len(found) {
	case 0:
		return none, fmt.Errorf("no %s paper has the whole title, file, DOI, arXiv id or id %q", among, n.text)
	case 1:
		return found[0], nil
	default:
		return none, fmt.Errorf("%q fits %d papers; give a full path or an id, such as %s or %s", n.text, len(found), papers[0].ID, papers[1].ID)
	}
}
