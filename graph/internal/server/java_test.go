//go:build unix

package server

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// fakeJava makes a Java home whose java only tells its version.
func fakeJava(t *testing.T, version string) (java string) {
	java = javaIn(t.TempDir())
	check(t, os.Mkdir(filepath.Dir(java), 0o755))
	check(t, os.WriteFile(java, []byte("#!/bin/sh\necho 'openjdk version \""+version+"\"' >&2\n"), 0o755))
	return java
}

// onlyJava leaves one folder on PATH, and no other place to look in.
func onlyJava(t *testing.T, path string) {
	usual := javaHomes
	t.Cleanup(func() { javaHomes = usual })
	javaHomes = nil
	t.Setenv("JAVA_HOME", "")
	t.Setenv("PATH", path)
}

func TestTheJavaThatWorkedServesUnderAShortPath(t *testing.T) {
	java := fakeJava(t, "21.0.1")
	onlyJava(t, filepath.Dir(java))
	s := Server{Dir: t.TempDir()}
	check(t, os.MkdirAll(s.home(), 0o700))
	p, err := s.plan(t.Context())
	check(t, err)
	_, err = s.spawn(Instance{}, p, "")
	check(t, err)

	t.Setenv("PATH", "")
	if p, err = s.plan(t.Context()); err != nil || p.java != java {
		t.Errorf("found %q, want %q: %v", p.java, java, err)
	}
}

func TestAnOldJavaIsNamedAndANewerOneIsFoundBesideIt(t *testing.T) {
	for version, want := range map[string]string{"11.0.24": "only Java 11", "1.8.0_292": "only Java 8"} {
		bin := filepath.Dir(fakeJava(t, version))
		check(t, os.WriteFile(filepath.Join(bin, "mvn"), []byte("#!/bin/sh\n"), 0o755))
		onlyJava(t, bin)
		_, err := findJava(t.Context(), "")
		if text := fmt.Sprint(err); !strings.Contains(text, want) || !strings.Contains(text, "openjdk") || strings.Contains(text, "maven") {
			t.Errorf("with Maven and Java %s: %v", version, err)
		}
	}
	newer := fakeJava(t, "17.0.15")
	javaHomes = []string{filepath.Dir(filepath.Dir(newer))}
	if got, err := findJava(t.Context(), ""); got != newer {
		t.Errorf("found %q, want %q: %v", got, newer, err)
	}
}
