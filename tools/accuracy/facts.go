package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
)

// longestLine is the product's own limit for a line of JSON.
const longestLine = 32 << 20

// facts is the part of a line of `extract` that the measures read.
type facts struct {
	File       string
	Title      string
	References []struct{ Title string }
	Mentions   []struct {
		Kind, Text string
		Cites      []int
	}
}

// archiveFacts returns the facts of each paper in a tar.xz under DATA/papers.
func (l *lab) archiveFacts(ctx context.Context, archive string) ([]facts, error) {
	dir, err := l.unpacked(ctx, archive)
	if err != nil {
		return nil, err
	}
	file, err := l.extracted(ctx, strings.TrimSuffix(archive, ".tar.xz"), dir)
	if err != nil {
		return nil, err
	}
	var all []facts
	err = eachLine(file, func(line []byte) error {
		all = append(all, facts{})
		return json.Unmarshal(line, &all[len(all)-1])
	})
	return all, err
}

func eachLine(name string, take func(line []byte) error) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, longestLine)
	for number := 1; lines.Scan(); number++ {
		if err := take(lines.Bytes()); err != nil {
			return fmt.Errorf("%s, line %d: %w", name, number, err)
		}
	}
	return lines.Err()
}
