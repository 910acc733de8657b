package graph_test

import (
	"encoding/binary"
	"io"
	"net"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/graph"
)

// standIn listens as a Neo4j of some version would, and answers every message of Bolt 4.4 with a success and no rows.
func standIn(t *testing.T, version string) (uri string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	const (
		structure, success, mapOfOne, text = 0xB1, 0x70, 0xA1, 0xD0
		handshakeSize                      = 20
	)
	agent := "Neo4j/" + version
	body := slices.Concat([]byte{structure, success, mapOfOne, text, 6}, []byte("server"), []byte{text, byte(len(agent))}, []byte(agent))
	answer := slices.Concat([]byte{0, byte(len(body))}, body, []byte{0, 0})
	serve := func(c net.Conn) {
		defer c.Close()
		_, _ = io.CopyN(io.Discard, c, handshakeSize)
		_, _ = c.Write([]byte{0, 0, 4, 4})
		var chunkSize uint16
		for binary.Read(c, binary.BigEndian, &chunkSize) == nil {
			_, _ = io.CopyN(io.Discard, c, int64(chunkSize))
			if chunkSize == 0 { // the end of a message
				_, _ = c.Write(answer)
			}
		}
	}
	go func() {
		for c, err := listener.Accept(); err == nil; c, err = listener.Accept() {
			go serve(c)
		}
	}()
	return "bolt://" + listener.Addr().String()
}

func TestAnOldNeo4jIsRefusedByItsVersion(t *testing.T) {
	for _, version := range []string{"3.5.35", "4.4.40", "5.0.0", "5.8.1"} {
		_, err := graph.Open(t.Context(), graph.Config{URI: standIn(t, version)})
		if err == nil || !strings.Contains(err.Error(), "is version "+version+", and markergraph needs 5.9 or later") {
			t.Errorf("%s: %v", version, err)
		}
	}
	for _, version := range []string{"5.9.0", "5.10.0", "5.27-aura", "2025.01.0", "2026.10.2", "dev"} {
		_, err := graph.Open(t.Context(), graph.Config{URI: standIn(t, version)})
		if err == nil || !strings.HasPrefix(err.Error(), "schema/state:") { // the first query, which the stand-in cannot answer
			t.Errorf("%s: %v", version, err)
		}
	}
}
