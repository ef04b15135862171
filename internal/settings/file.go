package settings

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"github.com/joho/godotenv"

	"hintline/games/text"
)

// File is where settings are kept, in the folder that Hintline is started in.
const File = ".env"

// IsPublic reports whether every user may read or write a file. Windows has no such permission bits.
func IsPublic(file string) bool {
	info, err := os.Stat(file)
	return err == nil && !info.IsDir() && info.Mode()&0o006 != 0 && runtime.GOOS != "windows"
}

// lookup returns a function that finds a setting in getenv, or else in the file.
func lookup(getenv func(string) string, file string) (func(name string) string, error) {
	saved, err := readFile(file)
	if err != nil {
		return nil, err
	}
	return func(name string) string { return cmp.Or(unquote(getenv(name)), unquote(saved[name])) }, nil
}

// unquote drops the quotes that Windows's "set" and Docker's --env-file leave on a value.
func unquote(value string) string { return strings.Trim(value, "\"'“” \t\r\n") }

func readFile(file string) (map[string]string, error) {
	if info, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return nil, nil // a folder named .env is a Python environment
	}
	raw, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	content := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text.Decode(string(raw))) // godotenv takes no bare CR
	// The last line end makes godotenv refuse a final line that has no "=".
	saved, err := godotenv.Unmarshal(content + "\n")
	if err != nil {
		// Its error quotes the rest of the file, token and all.
		return nil, fmt.Errorf("%s cannot be read: write each line as NAME=value, and close any quote", file)
	}
	return saved, nil
}
