package main

import (
	"path/filepath"
	"testing"
)

func TestCiteNeedsNoWorkspaceAndNoJava(t *testing.T) {
	root := t.TempDir()
	t.Setenv("PATH", root)
	t.Setenv("JAVA_HOME", root)
	const entries = `@inproceedings\{he-deep-residual-learning-image-recognition,.*@\w+\{kingma-adam,.*@inproceedings\{rajpurkar-squad,`
	expect(t, 0, entries, "cite", "ResNet", "Adam", "SQuAD", "--atlas", "", "--data", filepath.Join(root, "absent"))
	expectNothingIn(t, root)
}
