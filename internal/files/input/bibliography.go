package input

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// isBibliography is true of a file whose entries may name attached papers.
func isBibliography(path string) bool {
	return slices.Contains([]string{".bib", ".bibtex", ".ris"}, strings.ToLower(filepath.Ext(path)))
}

// attachments lists the files that a bibliography's entries name.
func (l *Listing) attachments(bibliography string, seen map[string]bool) error {
	f, err := metadata.Read(bibliography)
	if err != nil {
		return err
	}
	l.Metadata = append(l.Metadata, f)
	folders := attachmentFolders(f)
	for _, row := range f.Rows {
		for _, file := range row.Files {
			l.visit(locate(file, folders), true, seen)
		}
	}
	return nil
}

// attachmentFolders returns the folders that a relative path may start from: those that JabRef names,
// the bibliography's own, and those of the EndNote libraries beside it.
func attachmentFolders(f *metadata.File) (folders []string) {
	own := filepath.Dir(f.Path)
	for _, folder := range f.Folders {
		folders = append(folders, under(own, folder))
	}
	folders = append(folders, own)
	beside, _ := os.ReadDir(own)
	for _, e := range beside {
		if strings.HasSuffix(e.Name(), ".Data") {
			folders = append(folders, filepath.Join(own, e.Name(), "PDF"))
		}
	}
	return folders
}

var onDrive = pattern.MustCompile(`^[a-zA-Z]:[\\/]`)

func under(folder, path string) string {
	if filepath.IsAbs(path) || onDrive.MatchString(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(folder, strings.ReplaceAll(path, `\`, "/"))
}

// locate returns where an attachment is or, if it is nowhere, where it should be.
func locate(file string, folders []string) string {
	starts := slices.Clone(folders)
	if strings.Contains(file, "/") {
		starts = append(starts, "/") // Mendeley drops the first slash
	}
	for _, spelling := range []string{file, norm.NFC.String(file), norm.NFD.String(file), strings.ReplaceAll(file, "\u00a0", " ")} {
		for _, folder := range starts {
			if _, err := os.Stat(under(folder, spelling)); err == nil {
				return under(folder, spelling)
			}
		}
	}
	return under(folders[0], file)
}
