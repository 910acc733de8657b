package server

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// oldestJava is the oldest that Neo4j 5 runs on.
const oldestJava = 17

var (
	javaVersion  = regexp.MustCompile(`version "(?:1\.)?(\d+)`) // Java 8 calls itself 1.8
	mavenRuntime = regexp.MustCompile(`runtime: (.+)`)
)

// javaHomes are patterns of the folders in which package managers put Java, often without adding it to PATH.
var javaHomes = []string{
	"/usr/lib/jvm/*",
	"/opt/homebrew/opt/openjdk*", "/usr/local/opt/openjdk*", "/Library/Java/JavaVirtualMachines/*/Contents/Home",
}

// bundled returns a folder that the release archive holds beside the program, which may be called through a link.
func bundled(name string) (dir string, found bool) {
	program, err := os.Executable()
	if err != nil {
		return "", false
	}
	dir = filepath.Join(filepath.Dir(withoutLinks(program)), "markergraph-runtime", name)
	return dir, !isGone(dir)
}

func javaIn(home string) string { return filepath.Join(home, "bin", "java") }

// javaCandidates lists the places to try, in order. The last Java that worked serves where PATH is short, as under an assistant or cron.
func javaCandidates(last string) (places []string) {
	if home, found := bundled("java"); found {
		places = append(places, javaIn(home))
	}
	if home := os.Getenv("JAVA_HOME"); home != "" {
		places = append(places, javaIn(home))
	}
	places = append(places, "java", last)
	for _, pattern := range javaHomes {
		homes, _ := filepath.Glob(pattern) // the patterns are sound
		for _, home := range homes {
			places = append(places, javaIn(home))
		}
	}
	return places
}

// findJava returns the absolute path of a Java that is new enough. It runs each candidate, since macOS has a java that is only a stub.
func findJava(ctx context.Context, last string) (string, error) {
	tooOld := ""
	works := func(java string) bool {
		major := majorVersion(ctx, java)
		if 0 < major && major < oldestJava {
			tooOld = fmt.Sprintf(", and found only Java %d", major)
		}
		return major >= oldestJava
	}
	candidates := javaCandidates(last)
	if at := slices.IndexFunc(candidates, works); at >= 0 {
		return absolute(candidates[at])
	}
	if java := javaOfMaven(ctx); works(java) {
		return absolute(java)
	}
	missing := []systemPackage{javaPackage}
	if _, err := exec.LookPath("mvn"); err != nil {
		missing = append(missing, mavenPackage)
	}
	return "", fmt.Errorf("the managed database needs Java %d or later%s. %s", oldestJava, tooOld, installHint(missing...))
}

func absolute(program string) (string, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

// majorVersion is 0 for a program that does not run, or is no Java.
func majorVersion(ctx context.Context, java string) (major int) {
	out, _ := exec.CommandContext(ctx, java, "-version").CombinedOutput()
	if m := javaVersion.FindSubmatch(out); m != nil {
		major, _ = strconv.Atoi(string(m[1]))
	}
	return major
}

func javaOfMaven(ctx context.Context) string {
	out, _ := exec.CommandContext(ctx, "mvn", "-B", "--version").Output()
	if m := mavenRuntime.FindSubmatch(out); m != nil {
		return javaIn(strings.TrimSpace(string(m[1])))
	}
	return ""
}

// systemPackage is a program's name in each package manager.
type systemPackage map[string]string

var (
	javaPackage  = systemPackage{"sudo apt": "openjdk-17-jre-headless", "brew": "openjdk", "choco": "temurin"}
	mavenPackage = systemPackage{"sudo apt": "maven", "brew": "maven", "choco": "maven"}
)

func installHint(packages ...systemPackage) string {
	manager := "sudo apt"
	switch runtime.GOOS {
	case "darwin":
		manager = "brew"
	case "windows":
		manager = "choco"
	}
	command := manager + " install"
	for _, p := range packages {
		command += " " + p[manager]
	}
	return "Run: " + command + "\nOr take the release archive that holds Java and Neo4j, or use a Neo4j of your own, with --uri."
}
