package metadata

import (
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxSize is in bytes. A file is read whole, so one that was named by mistake must not fill the memory.
const maxSize = 200 << 20

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text reads a file in UTF-8, or in the encoding that its byte order mark names. It refuses any other.
func Text(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxSize {
		return "", fmt.Errorf("%s is larger than the limit of %d MB", path, maxSize>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	number := 0
	for line := range strings.Lines(lineEnds.Replace(string(data))) {
		number++
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return "", fmt.Errorf(`%s line %d is not UTF-8 text; save the file as UTF-8 (in Excel, as "CSV UTF-8")`, path, number)
		}
	}
	return string(data), nil
}
