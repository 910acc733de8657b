package disk

import (
	"os"
	"path/filepath"
)

// CacheFolder returns the chosen folder, or else ours in the user's cache.
func CacheFolder(chosen string) string {
	if chosen != "" {
		return chosen
	}
	base, _ := os.UserCacheDir() // without one, the current folder serves
	return filepath.Join(base, "markergraph")
}
