//go:build purego || !(amd64 || arm64)

package exact

func vectorLevels() []*Level { return nil }
