package server

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"os"

	"github.com/markergraph/markergraph/internal/files/disk"
)

// hashRounds is what Neo4j's own tool takes.
const hashRounds = 1024

// setPassword makes a password, and leaves its salted hash where Neo4j looks at its first start.
// `neo4j-admin dbms set-initial-password` writes the same line, but takes a second Java and two seconds.
func (s Server) setPassword() error {
	password, salt := rand.Text(), make([]byte, sha256.Size)
	_, _ = rand.Read(salt) // it never fails
	sum := sha256.Sum256(append(salt, password...))
	for range hashRounds - 1 {
		sum = sha256.Sum256(sum[:])
	}
	if err := os.MkdirAll(s.home("data", "dbms"), 0o700); err != nil {
		return fmt.Errorf("cannot set the database's password: %w", err)
	}
	if err := writeSecret(s.PasswordFile(), password); err != nil {
		return err
	}
	return writeSecret(s.home("data", "dbms", "auth.ini"), fmt.Sprintf("neo4j:SHA-256,%x,%x,%d:", sum, salt, hashRounds))
}

func writeSecret(file, line string) error {
	return disk.Stream(file, 0o600, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, line)
		return err
	})
}
