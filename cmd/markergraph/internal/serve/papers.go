package serve

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/files/input"
)

// signatureWindow is the bytes within which a PDF says what it is.
const signatureWindow = 1024

// upload keeps a dropped PDF among the workspace's papers, and returns its name there. It replaces no file.
func (s *Server) upload(r *http.Request) (string, error) {
	given := r.URL.Query().Get("name")
	data, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, input.MaxPDF))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return "", refuse(http.StatusRequestEntityTooLarge, "%s is larger than the limit of %d MB", given, input.MaxPDF>>20)
	} else if err != nil {
		return "", err
	}
	if !bytes.Contains(data[:min(len(data), signatureWindow)], []byte("%PDF-")) {
		return "", refuse(http.StatusUnsupportedMediaType, "%s is no PDF", given)
	}
	if err := os.MkdirAll(s.config.Papers, 0o700); err != nil {
		return "", err
	}
	s.editing.Lock()
	defer s.editing.Unlock()
	name := plainStem(given) + ".pdf"
	for nth := 2; ; nth++ {
		held, err := os.ReadFile(filepath.Join(s.config.Papers, name))
		if errors.Is(err, fs.ErrNotExist) {
			return name, disk.Write(filepath.Join(s.config.Papers, name), data)
		} else if err != nil || bytes.Equal(held, data) {
			return name, err
		}
		name = fmt.Sprintf("%s (%d).pdf", plainStem(given), nth)
	}
}

// plainStem keeps of a file's name what is harmless on every system. The name may tell a paper's arXiv id or year.
func plainStem(name string) string {
	const longest = 60 // letters, of up to four bytes
	stem := []rune(strings.TrimSuffix(name, filepath.Ext(name)))
	stem = stem[:min(len(stem), longest)]
	for i, r := range stem {
		if !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune(" .-_()", r) {
			stem[i] = '_'
		}
	}
	if plain := strings.Trim(string(stem), " ._-"); filepath.IsLocal(plain+".pdf") && plain != "" {
		return plain
	}
	return "paper"
}

// addition names uploaded files, and arXiv ids, DOIs or links as the user pasted them.
type addition struct {
	Files []string `json:"files"`
	IDs   string   `json:"ids"`
}

// added is how an addition ended. One paper may fail while the others are added.
type added struct {
	Messages []string `json:"messages"`
	Failed   bool     `json:"failed"`
}

func (s *Server) add(r *http.Request) (outcome added, err error) {
	a, err := bodyOf[addition](r)
	if err != nil {
		return outcome, err
	}
	build := []string{"build"}
	for _, name := range a.Files {
		if name != filepath.Base(name) || !filepath.IsLocal(name) || filepath.Ext(name) != ".pdf" {
			return outcome, refuse(http.StatusForbidden, "%q is no file that was dropped", name)
		}
		build = append(build, filepath.Join(s.config.Papers, name))
	}
	defer s.jobs.begin()()
	if len(a.Files) > 0 {
		outcome.note(&s.jobs, s.write("", io.Discard, build...))
	}
	if strings.TrimSpace(a.IDs) != "" { // on stdin, where no word is taken for a flag or a file
		outcome.note(&s.jobs, s.write(a.IDs, &s.jobs, "add", "-"))
	}
	_, outcome.Messages = s.jobs.progress()
	return outcome, nil
}

func (a *added) note(messages io.Writer, err error) {
	if err != nil {
		a.Failed = true
		fmt.Fprintln(messages, err)
	}
}
