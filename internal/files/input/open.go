package input

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/mholt/archives"

	"github.com/markergraph/markergraph/internal/files/disk"
)

// Limits on what one paper, or one line of extract's output, expands to. Each worker holds a paper whole in memory.
const (
	MaxTEI = 32 << 20
	MaxPDF = 100 << 20
	// Reaching the entry after a huge one means inflating it, so such an archive is given up.
	maxEntry = 1 << 30
)

// entry is the bytes of one paper, or the reason why there are none.
type entry struct {
	name  string
	data  []byte
	facts bool // a line of extract's output
	err   error
}

// archiveFormat returns nil for a file that is no archive.
func archiveFormat(name string) archives.Extractor {
	name = strings.ToLower(name)
	endsIn := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(s string) bool { return strings.HasSuffix(name, s) })
	}
	tarIn := func(compression archives.Compression) archives.Extractor {
		return archives.CompressedArchive{Extraction: archives.Tar{}, Compression: compression}
	}
	switch {
	case endsIn(".zip"):
		return archives.Zip{}
	case endsIn(".tar"):
		return archives.Tar{}
	case endsIn(".tar.gz", ".tgz"):
		return tarIn(archives.Gz{})
	case endsIn(".tar.xz", ".txz"):
		return tarIn(archives.Xz{})
	case endsIn(".tar.bz2", ".tbz2"):
		return tarIn(archives.Bz2{})
	case endsIn(".tar.zst"):
		return tarIn(archives.Zstd{})
	}
	return nil
}

// counted reports how much of a file has been read.
type counted struct {
	*os.File
	read func(int)
}

func (c counted) Read(p []byte) (int, error) {
	n, err := c.File.Read(p)
	c.read(n)
	return n, err
}

func (c counted) ReadAt(p []byte, at int64) (int, error) {
	n, err := c.File.ReadAt(p, at)
	c.read(n)
	return n, err
}

// open sends every paper in a file. Nothing is unpacked to disk.
func open(ctx context.Context, f File, read func(int), send func(entry)) error {
	file, err := os.Open(disk.Path(f.Path))
	if err != nil {
		return err
	}
	defer file.Close()
	content := counted{File: file, read: read}
	format := archiveFormat(f.Path)
	if format == nil {
		return split(ctx, f.Path, f.Size, content, send)
	}
	papers := 0
	err = format.Extract(ctx, content, func(ctx context.Context, member archives.FileInfo) error {
		name := f.Path + "/" + disk.Name(strings.TrimLeft(path.Clean("/"+member.NameInArchive), "/"))
		switch {
		case member.Size() > maxEntry && !factsName.MatchString(name):
			return fmt.Errorf("%s expands to more than 1 GB", member.NameInArchive)
		case !member.Mode().IsRegular() || !wanted(name) || slices.ContainsFunc(strings.Split(member.NameInArchive, "/"), hidden):
			return nil
		}
		papers++
		if err := openMember(ctx, name, member, send); err != nil {
			send(entry{name: name, err: err})
		}
		return ctx.Err()
	})
	if err != nil {
		return fmt.Errorf("the archive cannot be read to its end: %w", err)
	}
	if papers == 0 {
		return errors.New("the archive holds no TEI or PDF files")
	}
	return nil
}

func openMember(ctx context.Context, name string, member archives.FileInfo, send func(entry)) error {
	if archiveFormat(name) != nil {
		return errors.New("an archive inside an archive: unpack the outer one")
	}
	content, err := member.Open()
	if err != nil {
		return err
	}
	return errors.Join(split(ctx, name, member.Size(), content, send), content.Close())
}

// split sends the one paper of a PDF or TEI, or each line of extract's output.
func split(ctx context.Context, name string, size int64, r io.Reader, send func(entry)) error {
	if failureName.MatchString(name) {
		return errors.New("a note that GROBID failed on this paper, not its TEI")
	}
	if factsName.MatchString(name) {
		lines := bufio.NewScanner(r)
		lines.Buffer(nil, MaxTEI)
		for n := 1; lines.Scan() && ctx.Err() == nil; n++ {
			if line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff"))); len(line) > 0 {
				send(entry{name: fmt.Sprintf("%s:%d", name, n), data: bytes.Clone(line), facts: true})
			}
		}
		return lines.Err()
	}
	limit := int64(MaxTEI)
	if strings.EqualFold(path.Ext(name), ".pdf") {
		limit = MaxPDF
	}
	if size > limit {
		return fmt.Errorf("larger than the limit of %d MB", limit>>20)
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(r, data); err != nil {
		return fmt.Errorf("cut off: %w", err)
	}
	send(entry{name: name, data: data})
	return nil
}
