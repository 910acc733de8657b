package table

import (
	"fmt"
	"strings"
)

// Int returns a cell's whole number, or 0.
func Int(cell any) int {
	switch n := cell.(type) {
	case int64:
		return int(n)
	case int:
		return n
	}
	return 0
}

// Float returns a cell's number, or 0.
func Float(cell any) float64 {
	if f, is := cell.(float64); is {
		return f
	}
	return float64(Int(cell))
}

// String returns a cell's string, or "".
func String(cell any) string {
	s, _ := cell.(string)
	return s
}

// List returns a cell's list, or nil.
func List(cell any) []any {
	list, _ := cell.([]any)
	return list
}

// Strings returns a cell's list of strings.
func Strings(cell any) []string {
	all := make([]string, len(List(cell)))
	for i, v := range List(cell) {
		all[i] = String(v)
	}
	return all
}

// OrNull makes a cell of a value whose zero means unknown.
func OrNull[T comparable](value T) any {
	if value == *new(T) {
		return nil
	}
	return value
}

// Count returns "1 paper" or "2 papers".
func Count(cell any, noun string) string {
	if Int(cell) != 1 {
		noun += "s"
	}
	return Text(Int(cell)) + " " + noun
}

// FirstOf lists at most n texts, and counts the rest. It lists all if n is 0.
func FirstOf(texts []string, n int) string {
	if n == 0 || len(texts) <= n {
		return strings.Join(texts, ", ")
	}
	return fmt.Sprintf("%s, +%d more", strings.Join(texts[:n], ", "), len(texts)-n)
}
