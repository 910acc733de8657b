// Package input finds the papers under the user's paths, and reads them on all cores.
package input

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// File is a paper, an archive of papers, or the output of extract, on disk.
type File struct {
	Path     string `json:"path"` // absolute, as disk.Name spells it
	Size     int64  `json:"size"`
	Modified int64  `json:"modified"` // nanoseconds since 1970
}

// Skip is something that could not be read, and why.
type Skip struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

// Listing is what lies under some paths.
type Listing struct {
	Roots      []string // the paths, made absolute
	Files      []File   // sorted
	Skipped    []Skip
	Metadata   []*metadata.File // the bibliographies among the paths, and the metadata of downloads
	PassedOver int              // files of other types
}

var (
	paperName = pattern.MustCompile(`(?i)\.(xml|tei|pdf)$`)
	factsName = pattern.MustCompile(`(?i)\.(jsonl|ndjson)$`)
	// GROBID's client leaves such a file where the server failed.
	failureName = pattern.MustCompile(`_[45]\d\d\.txt$`)
)

func wanted(name string) bool {
	return paperName.MatchString(name) || factsName.MatchString(name) || failureName.MatchString(name) || archiveFormat(name) != nil
}

// hidden is true of dotfiles, and of what archivers and browsers save beside a document.
func hidden(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || name == "__MACOSX" || strings.HasPrefix(name, "~$")
}

// List walks files and folders, following links. A path that does not exist is an error.
func List(paths []string) (*Listing, error) {
	l, seen := &Listing{}, map[string]bool{}
	for _, path := range paths {
		root, err := filepath.Abs(path)
		if err != nil {
			return nil, err
		}
		if _, err := os.Stat(root); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", path, errors.Unwrap(err))
		}
		l.Roots = append(l.Roots, disk.Name(root))
		if !isBibliography(root) {
			l.visit(root, true, seen)
		} else if err := l.attachments(root, seen); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(l.Files, func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
	return l, nil
}

func (l *Listing) visit(path string, named bool, seen map[string]bool) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		l.skip(path, err)
	case info.IsDir():
		l.visitFolder(path, seen)
	case metadata.IsDownloads(path):
		l.downloads(path, seen)
	case !named && !wanted(path):
		l.PassedOver++
	case !info.Mode().IsRegular():
		l.skip(path, errors.New("not a regular file"))
	case !seen[path]:
		seen[path] = true
		l.Files = append(l.Files, File{Path: disk.Name(path), Size: info.Size(), Modified: info.ModTime().UnixNano()})
	}
}

// downloads takes the metadata that `add` has left beside its PDFs.
func (l *Listing) downloads(path string, seen map[string]bool) {
	if seen[path] {
		return
	}
	seen[path] = true
	if f, err := metadata.Read(path); err != nil {
		l.skip(path, err)
	} else {
		l.Metadata = append(l.Metadata, f)
	}
}

// visitFolder enters a folder once, however many links lead to it.
func (l *Listing) visitFolder(path string, seen map[string]bool) {
	target, _ := filepath.EvalSymlinks(path)
	if seen[target] {
		return
	}
	seen[target] = true
	entries, err := os.ReadDir(path)
	if err != nil {
		l.skip(path, err)
	}
	for _, e := range entries {
		if !hidden(e.Name()) {
			l.visit(filepath.Join(path, e.Name()), false, seen)
		} else if name, found := strings.CutSuffix(e.Name()[1:], placeholderEnding); found && wanted(name) {
			if file := filepath.Join(path, name); Offloaded(disk.Name(file)) {
				l.skip(file, errors.New("it is in iCloud, and not downloaded; choose Download Now in the Finder"))
			}
		}
	}
}

// placeholderEnding is that of the dotfile which iCloud Drive leaves in the place of a file that it has taken off the disk.
const placeholderEnding = ".icloud"

// Offloaded reports whether iCloud Drive has left only a placeholder of a file, given as disk.Name spells it.
func Offloaded(name string) bool {
	path := disk.Path(name)
	_, missing := os.Stat(path)
	_, err := os.Stat(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+placeholderEnding))
	return missing != nil && err == nil
}

func (l *Listing) skip(path string, err error) {
	l.Skipped = append(l.Skipped, Skip{File: disk.Name(path), Reason: reason(err)})
}

// reason leaves out the path that an error of the file system repeats.
func reason(err error) string {
	if e, is := errors.AsType[*fs.PathError](err); is {
		return e.Err.Error()
	}
	return disk.Name(err.Error()) // it may name a member of an archive
}

// Within reports whether path is root or lies under it.
func Within(path, root string) bool {
	rest, found := strings.CutPrefix(path, strings.TrimSuffix(root, string(filepath.Separator)))
	return found && (rest == "" || os.IsPathSeparator(rest[0]))
}

// Empty returns the error for a listing without papers.
func (l *Listing) Empty() error {
	return fmt.Errorf("found no papers in %s (%d files of other types); "+
		"it reads .pdf, TEI .xml, .jsonl from extract, and tar or zip archives of them",
		strings.Join(l.Roots, ", "), l.PassedOver)
}

// Size returns the bytes in all files.
func Size(files []File) (total int64) {
	for _, f := range files {
		total += f.Size
	}
	return total
}

// The fewest bytes that a paper usually takes.
const (
	packedPaper  = 10_000 // in an archive
	factsOfPaper = 100_000
)

// Papers returns about how many papers the files hold, and rather too many than too few.
func Papers(files []File) (total int) {
	for _, f := range files {
		switch {
		case paperName.MatchString(f.Path):
			total++
		case f.HoldsFacts():
			total += 1 + int(f.Size/factsOfPaper)
		default:
			total += 1 + int(f.Size/packedPaper)
		}
	}
	return total
}
