package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"hintline/solvers"
)

// readInput returns the puzzle that the arguments hold or name, or else
// standard input. A person at a terminal is first told the format.
func readInput(cmd *cobra.Command, args []string, kind solvers.Input, format string) (string, error) {
	switch {
	case len(args) == 0, len(args) == 1 && args[0] == "-":
		if isTerminal(cmd.InOrStdin()) {
			fmt.Fprintf(cmd.ErrOrStderr(), "%s\nType or paste the puzzle, then press %s on a new line.\n", format, endOfInputKeys())
		}
		return readCapped(cmd.InOrStdin())
	case kind != solvers.Document:
		return strings.Join(args, " "), nil
	case len(args) > 1:
		return "", misuse(cmd, "%s takes one file, but got %d arguments", cmd.Name(), len(args))
	}
	input, err := readFile(args[0])
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", solvers.Invalid("cannot read the file %q: %v", args[0], failure.Err)
	}
	return input, err
}

func readFile(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return readCapped(file)
}

// readCapped reads one byte past the limit, which is enough for a game to refuse the input.
func readCapped(source io.Reader) (string, error) {
	var input strings.Builder
	_, err := io.Copy(&input, io.LimitReader(source, solvers.MaxInput+1))
	return input.String(), err
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

func isTerminal(stdin io.Reader) bool {
	file, ok := stdin.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull) // a character device too
	return err != nil || !os.SameFile(info, null)
}

func endOfInputKeys() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z and Enter"
	}
	return "Ctrl-D"
}
