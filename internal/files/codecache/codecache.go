// Package codecache keeps WebAssembly that wazero has compiled, so that a later process need not compile it again.
package codecache

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/tetratelabs/wazero"

	"github.com/markergraph/markergraph/internal/files/disk"
)

// Folder is the folder in which wazero keeps compiled code.
//
// wazero checks only a part of each file, and runs the rest as it finds it. So each file has a seal beside it,
// which holds a checksum of the whole.
type Folder string

const (
	// None keeps nothing.
	None Folder = "-"

	sealEnding   = ".crc32"
	lockPatience = 5 * time.Minute // leaves a slow, busy machine time to compile
	lockPoll     = 20 * time.Millisecond
)

// Configure makes a runtime use the folder.
func (c Folder) Configure(config wazero.RuntimeConfig) (wazero.RuntimeConfig, error) {
	if c == None {
		return config, nil
	}
	compiled, err := wazero.NewCompilationCacheWithDir(string(c))
	return config.WithCompilationCache(compiled), err
}

// Fill calls a function that compiles with the folder, which may be empty or damaged. After that, any process may use it.
func (c Folder) Fill(ctx context.Context, compile func() error) error {
	unlock := c.lock(ctx)
	defer unlock()
	if err := c.dropDamaged(); err != nil {
		return err
	}
	err := compile()
	if err == nil {
		c.seal()
	}
	return err
}

// lock keeps other processes from compiling into the folder. If it cannot be locked, or its holder is stuck,
// the caller goes on all the same: the worst that follows is that the code is compiled twice.
func (c Folder) lock(ctx context.Context) (unlock func()) {
	ctx, cancel := context.WithTimeout(ctx, lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(string(c), "lock"))
	if os.MkdirAll(string(c), 0o700) == nil {
		_, _ = lock.TryLockContext(ctx, lockPoll)
	}
	return func() { _ = lock.Close() }
}

// files lists the compiled code, which wazero keeps in a folder for each of its versions.
func (c Folder) files() (files []string) {
	names, _ := fs.Glob(os.DirFS(string(c)), "wazero-*/*") // the pattern is well formed
	for _, name := range names {
		if !strings.HasSuffix(name, sealEnding) {
			files = append(files, filepath.Join(string(c), name))
		}
	}
	return files
}

// dropDamaged removes the code that has no seal, or does not match it.
func (c Folder) dropDamaged() error {
	for _, file := range c.files() {
		if isIntact(file) {
			continue
		}
		for _, name := range []string{file, file + sealEnding} {
			if err := os.RemoveAll(name); err != nil {
				return err
			}
		}
	}
	return nil
}

// seal seals the code that was just compiled. Code that cannot be sealed is compiled again next time.
func (c Folder) seal() {
	for _, file := range c.files() {
		if _, err := os.Stat(file + sealEnding); err == nil {
			continue
		}
		if sum, err := checksum(file); err == nil {
			_ = disk.Write(file+sealEnding, []byte(sum))
		}
	}
}

func isIntact(file string) bool {
	sealed, err := os.ReadFile(file + sealEnding)
	if err != nil {
		return false
	}
	sum, err := checksum(file)
	return err == nil && sum == string(sealed)
}

func checksum(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("%08x\n", sum.Sum32()), err
}
