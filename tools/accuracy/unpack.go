package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/mholt/archives"
)

// unpacked returns a folder with the files of a tar.xz under DATA/papers, in the archive's own folders, and makes it if need be.
func (l *lab) unpacked(ctx context.Context, archive string) (string, error) {
	dir := filepath.Join(l.work, "unpacked", strings.TrimSuffix(archive, ".tar.xz"))
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	log.Printf("unpacking %s", archive)
	partial := dir + ".partial"
	if err := unpack(ctx, l.path("papers/"+archive), partial); err != nil {
		return "", fmt.Errorf("cannot unpack %s: %w", archive, err)
	}
	return dir, os.Rename(partial, dir)
}

func unpack(ctx context.Context, archive, dir string) error {
	file, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	format := archives.CompressedArchive{Extraction: archives.Tar{}, Compression: archives.Xz{}}
	return format.Extract(ctx, file, func(_ context.Context, member archives.FileInfo) error { return writeMember(root, member) })
}

func writeMember(root *os.Root, member archives.FileInfo) error {
	if !member.Mode().IsRegular() {
		return nil
	}
	file, err := member.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	if err := root.MkdirAll(path.Dir(member.NameInArchive), 0o755); err != nil {
		return err
	}
	return root.WriteFile(member.NameInArchive, content, 0o644)
}
