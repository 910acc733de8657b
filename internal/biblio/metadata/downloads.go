package metadata

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
)

// DownloadsFile is the name of the file in which `add` keeps, beside the PDFs, what their sources said of them.
// It is a JSON list of Download.
const DownloadsFile = "markergraph-downloads.json"

// IsDownloads reports whether a path names such a file.
func IsDownloads(path string) bool { return filepath.Base(path) == DownloadsFile }

// Download is a paper as arXiv or its landing page describes it.
type Download struct {
	File    string   `json:"file"` // its name in the folder
	Link    string   `json:"link"` // where the PDF is
	Title   string   `json:"title,omitempty"`
	Authors []string `json:"authors,omitempty"`
	Date    string   `json:"date,omitempty"`
	Venue   string   `json:"venue,omitempty"`
	DOI     string   `json:"doi,omitempty"`
	ArXiv   string   `json:"arxiv,omitempty"`
	Version int      `json:"version,omitempty"` // on arXiv
}

// ParseDownloads reads the content of a DownloadsFile.
func ParseDownloads(text string) (all []Download, err error) {
	if err := json.Unmarshal([]byte(text), &all); err != nil {
		return nil, fmt.Errorf("it is damaged; mend it, or delete it and lose the metadata of the downloads beside it: %w", err)
	}
	return all, nil
}

// Row returns the download as it is linked. It reports false if the title or the venue is too long to be one.
func (d Download) Row() (Row, bool) {
	var f File
	if f.add(d.entry("")); len(f.Rows) == 0 {
		return Row{}, false
	}
	return f.Rows[0], true
}

func (d Download) entry(where string) entry {
	if d.ArXiv != "" && strings.ContainsAny(d.Title, `$\`) { // arXiv's titles hold TeX
		d.Title = plain(d.Title)
	}
	return entry{
		where: where, files: []string{d.File}, doi: d.DOI, arXiv: d.ArXiv, title: d.Title,
		authors: peopleOf(d.Authors), date: d.Date, venues: []string{d.Venue},
	}
}

// downloads reports no problems, since the user did not write the file and has nothing to mend.
func (f *File) downloads(text string) error {
	all, err := ParseDownloads(text)
	for i, d := range all {
		f.add(d.entry(fmt.Sprint("item ", i+1)))
	}
	for i := range f.Rows {
		f.Rows[i].Downloaded = true
	}
	f.Problems = nil
	return err
}
