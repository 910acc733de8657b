package server

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"unicode/utf8"
)

// Java on Linux reads file names in the encoding of its locale, and no flag overrides that.
// Under cron and in containers there is no locale, and the encoding is ASCII.
const (
	utf8Names  = "UTF-8"
	asciiNames = "ANSI_X3.4-1968"
)

var nameEncodingSetting = regexp.MustCompile(`sun\.jnu\.encoding = (\S+)`)

// nameEncoding asks Java, since an environment may name a locale that is not installed.
func nameEncoding(ctx context.Context, java string, environment []string) string {
	probe := exec.CommandContext(ctx, java, "-XshowSettings:properties", "-version")
	probe.Env = environment
	out, _ := probe.CombinedOutput()
	if m := nameEncodingSetting.FindSubmatch(out); m != nil {
		return string(m[1])
	}
	return ""
}

// environmentFor returns the environment in which Java can open the files in a folder.
func environmentFor(ctx context.Context, java, dir string) ([]string, error) {
	own := os.Environ()
	if runtime.GOOS != "linux" {
		return own, nil
	}
	dir = withoutLinks(dir)
	encoding := nameEncoding(ctx, java, own)
	switch {
	case !utf8.ValidString(dir) && (encoding == utf8Names || encoding == asciiNames):
		return nil, fmt.Errorf("the path %q is not UTF-8, so Java cannot open a database there; rename it, or give another --data", dir)
	case encoding == asciiNames:
		return append(own, "LC_ALL=C.UTF-8"), nil
	}
	return own, nil
}

// withoutLinks returns the path that Neo4j would use for a folder that need not exist yet.
func withoutLinks(dir string) string {
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return resolved
	}
	parent := filepath.Dir(dir)
	if parent == dir {
		return dir
	}
	return filepath.Join(withoutLinks(parent), filepath.Base(dir))
}
