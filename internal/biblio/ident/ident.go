// Package ident finds what identifies a paper in free text and in file names:
// DOIs, arXiv and ACL Anthology ids, and years.
package ident

import (
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// arXivID is an id of the scheme that began in 2007: year, month, and a number of four or five digits.
const arXivID = `((?:0[7-9]|[1-4]\d)(?:0[1-9]|1[0-2])\.\d{4,5})(?:\D|$)`

var (
	doi        = pattern.MustCompile(`10\.\d{4,9}/[^\s"<>]+`)
	arXiv      = pattern.MustCompile(`(?i)(?:arxiv|abs|pdf)\W{0,3}` + arXivID)
	arXivFile  = pattern.MustCompile(`(?i)^(?:arxiv\W?)?` + arXivID)
	version    = pattern.MustCompile(`\d{4}\.\d{4,5}v(\d{1,3})`)
	year       = pattern.MustCompile(`(?:^|\D)(1[6-9]\d\d|20[0-4]\d)(?:\D|$)`) // 1600 to 2049
	oldACLFile = pattern.MustCompile(`(?i)^([a-z])(\d\d)-\d{4}(?:\D|$)`)       // "P19-1001": venue, year, number
	newACLFile = pattern.MustCompile(`(?i)^(20\d\d)\.([a-z]+)-[a-z0-9]+\.\d+`) // "2020.acl-main.1": year, venue, volume, number
	// "Phantom_Smoke_in_Aerial_Images_CVPR_2020_paper": the Computer Vision Foundation's venue, W for its workshops, and year
	cvfFile = pattern.MustCompile(`(?i)_(CVPR|ICCV|ECCV|WACV|ACCV)(W?)_(20\d\d)_paper`)
)

// DOI returns the first DOI in s, in lower case.
func DOI(s string) string { return strings.ToLower(strings.TrimRight(doi.FindString(s), ".,;:)]}")) }

// ArXiv returns the first arXiv id that s labels as one, without its version.
func ArXiv(s string) string { return arXiv.FirstGroup(s) }

// ArXivVersion returns the version that follows an arXiv id in s, as in "2403.01234v3", or 0.
func ArXivVersion(s string) int {
	n, _ := strconv.Atoi(version.FirstGroup(s))
	return n
}

// ArXivYear returns the year of an arXiv id's first version, or 0.
func ArXivYear(id string) int {
	if len(id) < 2 {
		return 0
	}
	n, _ := strconv.Atoi(id[:2])
	return 2000 + n
}

// Year returns the first number in s that can be a year of publication, or 0.
func Year(s string) int {
	n, _ := strconv.Atoi(year.FirstGroup(s))
	return n
}

// File is what a file's name says of its paper.
type File struct {
	ArXiv   string
	Version int // of the arXiv id
	Year    int // of an ACL Anthology id or a CVF name
	Venue   string
}

// anthologyVenues gives the venue of an old id's letter. W stands for any workshop.
var anthologyVenues = map[string]string{
	"P": "ACL", "D": "EMNLP", "N": "NAACL", "E": "EACL", "C": "COLING", "K": "CoNLL",
	"Q": "TACL", "J": "Computational Linguistics", "L": "LREC", "S": "SemEval", "I": "IJCNLP", "W": "",
}

// anthologyYear reads a year of two digits as one from 1950 to 2049. The Anthology's oldest papers are of the 1950s.
func anthologyYear(digits string) int {
	const earliest = 1950
	n, _ := strconv.Atoi(digits)
	if 1900+n >= earliest {
		return 1900 + n
	}
	return 2000 + n
}

// FromFile reads the id that a file's name begins with, or the venue and year that a CVF name ends in.
func FromFile(file string) File {
	name := path.Base(filepath.ToSlash(file))
	if m := cvfFile.FindStringSubmatch(name); m != nil {
		f := File{Year: Year(m[3]), Venue: strings.ToUpper(m[1])}
		if m[2] != "" {
			f.Venue += " Workshops"
		}
		return f
	}
	if m := newACLFile.FindStringSubmatch(name); m != nil {
		return File{Year: Year(m[1]), Venue: m[2]}
	}
	if m := oldACLFile.FindStringSubmatch(name); m != nil {
		if venue, known := anthologyVenues[strings.ToUpper(m[1])]; known {
			return File{Year: anthologyYear(m[2]), Venue: venue}
		}
	}
	return File{ArXiv: arXivFile.FirstGroup(name), Version: ArXivVersion(name)}
}
