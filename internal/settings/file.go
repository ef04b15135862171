package settings

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/joho/godotenv"

	"hintline/internal/text"
)

// File is where settings are kept, in the folder that Hintline is started in.
const File = ".env"

// lookup returns a function that finds a setting in getenv, or else in the file.
func lookup(getenv func(string) string, file string) (func(name string) string, error) {
	saved, err := readFile(file)
	if err != nil {
		return nil, err
	}
	return func(name string) string { return cmp.Or(bare(getenv(name)), bare(saved[name])) }, nil
}

// bare drops the quotes that Windows's "set" and Docker's --env-file leave on a value.
func bare(value string) string { return strings.Trim(value, "\"'“” \t\r\n") }

func readFile(file string) (map[string]string, error) {
	if info, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return nil, nil // a folder named .env is a Python environment
	}
	raw, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	content := text.Decode(string(raw))
	// The last line end makes godotenv refuse a final line that has no "=".
	saved, err := godotenv.Unmarshal(content + "\n")
	if err != nil {
		// Its error quotes the rest of the file, token and all.
		return nil, fmt.Errorf("%s, line %d: write NAME=value, and close any quote", file, firstBadLine(content))
	}
	return saved, nil
}

// firstBadLine returns the number of the line after the longest start of the
// file that parses. A quoted value may span lines, so they cannot be tried singly.
func firstBadLine(content string) int {
	good, number, end := 0, 0, 0
	for line := range strings.Lines(content) {
		number++
		end += len(line)
		if _, err := godotenv.Unmarshal(content[:end] + "\n"); err == nil {
			good = number
		}
	}
	return good + 1
}
