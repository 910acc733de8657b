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
	"regexp"
	"runtime"
	"strconv"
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

func installHint() string {
	command := "sudo apt install maven"
	switch runtime.GOOS {
	case "darwin":
		command = "brew install maven"
	case "windows":
		command = "choco install temurin maven"
	}
	return "install both with: " + command + "\nOr use a Neo4j of your own, with --uri."
}

// oldestJava is the oldest that Neo4j 5 runs on.
const oldestJava = 17

var (
	javaVersion  = regexp.MustCompile(`version "(\d+)`)
	mavenRuntime = regexp.MustCompile(`runtime: (.+)`)
)

// findJava tries JAVA_HOME, PATH and Maven's own, by running them: macOS has a java that is only a stub.
func findJava(ctx context.Context) (string, error) {
	for _, candidate := range []func() string{
		func() string { return filepath.FromSlash(os.Getenv("JAVA_HOME") + "/bin/java") },
		func() string { return "java" },
		func() string {
			out, _ := exec.CommandContext(ctx, "mvn", "-B", "--version").Output()
			if m := mavenRuntime.FindSubmatch(out); m != nil {
				return filepath.Join(strings.TrimSpace(string(m[1])), "bin", "java")
			}
			return ""
		},
	} {
		java := candidate()
		out, _ := exec.CommandContext(ctx, java, "-version").CombinedOutput()
		if m := javaVersion.FindSubmatch(out); m != nil {
			if major, _ := strconv.Atoi(string(m[1])); major >= oldestJava {
				return java, nil
			}
		}
	}
	return "", fmt.Errorf("the managed database needs Java %d or later, and Maven; %s", oldestJava, installHint())
}

// jars returns the folder with Neo4j's jars in the user's cache, and fetches them if they are not there.
func (s Server) jars(ctx context.Context, environment []string) (string, error) {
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
		return "", errors.New("the managed database needs Java, and Maven once to fetch it; " + installHint())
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
