package server

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// Version is that of the Neo4j that pom.xml names.
const Version = "5.26.30"

var (
	//go:embed pom.xml
	pom []byte
	//go:embed jars.sha256
	pinned string
)

// jars returns the folder with Neo4j's jars: those of the release archive, or else those in the user's cache, which it fetches once.
func (s Server) jars(ctx context.Context, environment []string) (string, error) {
	if lib, found := bundled("neo4j"); found {
		if err := verify(lib); err != nil {
			return "", fmt.Errorf("%w; unpack the archive again, into an empty folder", err)
		}
		return lib, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	cache = filepath.Join(cache, "markergraph")
	lib := filepath.Join(cache, "neo4j-"+Version)
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return "", err
	}
	lock := flock.New(lib + ".lock")
	if _, err := lock.TryLockContext(ctx, pollInterval); err != nil {
		return "", err
	}
	defer lock.Close()
	if verify(lib) == nil {
		return lib, nil
	}
	if _, err := exec.LookPath("mvn"); err != nil {
		return "", errors.New("the managed database needs Maven once, to fetch Neo4j. " + installHint(mavenPackage))
	}
	s.Log.Printf("Fetching Neo4j %s with Maven, once (140 MB)...", Version)
	return lib, fetch(ctx, lib, environment)
}

// fetch has Maven fill a folder aside, which becomes lib once it is verified.
func fetch(ctx context.Context, lib string, environment []string) error {
	work := lib + ".partial"
	defer os.RemoveAll(work)
	if err := errors.Join(os.RemoveAll(work), os.RemoveAll(lib), os.Mkdir(work, 0o755)); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(work, "pom.xml"), pom, 0o644); err != nil {
		return err
	}
	maven := exec.CommandContext(ctx, "mvn", "-B", "-q", "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies",
		"-DincludeScope=runtime", "-DoutputDirectory=lib")
	maven.Dir, maven.Env = work, environment
	if out, err := maven.CombinedOutput(); err != nil {
		return fmt.Errorf("could not fetch Neo4j with Maven (%w); check the network, or Maven's mirror and proxy:\n%.1500s", err, out)
	}
	if err := verify(filepath.Join(work, "lib")); err != nil {
		return fmt.Errorf("%w; delete it from Maven's local repository and try again", err)
	}
	return os.Rename(filepath.Join(work, "lib"), lib)
}

// verify checks that a folder holds the pinned jars and nothing else.
func verify(lib string) error {
	for line := range strings.Lines(pinned) {
		want, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		data, err := os.ReadFile(filepath.Join(lib, name))
		if sum := sha256.Sum256(data); err != nil || hex.EncodeToString(sum[:]) != want {
			return fmt.Errorf("%s is missing, or does not match its pinned SHA-256", name)
		}
	}
	if entries, _ := os.ReadDir(lib); len(entries) != strings.Count(pinned, "\n") {
		return fmt.Errorf("%s holds a jar that is not pinned", lib)
	}
	return nil
}
