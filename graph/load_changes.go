package graph

import (
	"slices"

	"github.com/markergraph/markergraph/internal/files/input"
)

// readAgain takes the place of an input's extractor when its failure may pass. No extractor has this name, so the next run reads it.
const readAgain = ""

// upToDate reports whether reading a file of this content again would give nothing new.
func (l *loader) upToDate(s *stored) bool {
	if s == nil || s.Extractor == readAgain {
		return false
	}
	sameReading := s.Extractor == l.Extractor.ID() || s.HoldsFacts() && len(s.Skipped) == 0 // facts need no extractor
	return sameReading && !slices.ContainsFunc(s.Hashes, func(hash string) bool {
		_, held := l.readings[hash]
		return !held || l.again[hash] && !s.HoldsFacts()
	})
}

// unread returns the files that must be read. Facts that the user brings come last, so that they stay where a paper comes both ways.
func (l *loader) unread(listing *input.Listing) []input.File {
	byHash, sizes := map[string]*stored{}, map[int64]bool{}
	for _, s := range l.stored {
		byHash[s.Hash], sizes[s.Size] = s, true
	}
	var papers, facts []input.File
	for _, f := range listing.Files {
		if s := l.stored[f.Path]; (s == nil || s.File != f) && sizes[f.Size] { // only a file of a known size is worth hashing
			l.recognise(f, byHash)
		}
		switch s := l.stored[f.Path]; {
		case l.upToDate(s) && s.File == f:
			l.Unchanged += len(s.Hashes)
			l.SkippedBefore += len(s.Skipped)
			l.markPresent(s)
		case f.HoldsFacts():
			facts = append(facts, f)
		default:
			papers = append(papers, f)
		}
	}
	return append(papers, facts...)
}

// recognise takes over what is known of a file that was only touched, moved or copied.
func (l *loader) recognise(f input.File, byHash map[string]*stored) {
	hash, err := f.Hash()
	if err != nil || !l.upToDate(byHash[hash]) {
		return
	}
	if own := l.stored[f.Path]; own != nil && own.Hash == hash {
		l.keep(own.movedTo(f))
	} else if other := byHash[hash]; len(other.Skipped) == 0 { // a bad file is read again, to be reported under its new name
		l.keep(other.movedTo(f))
	}
}

func (l *loader) markPresent(s *stored) {
	for _, hash := range s.Hashes {
		l.present[hash] = true
	}
}
