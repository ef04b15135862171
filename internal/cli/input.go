package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"hintline/games"
	"hintline/solvers"
)

// readInput returns the puzzle that the arguments hold or name, or else
// standard input. A person at a terminal is first told the format.
func readInput(cmd *cobra.Command, args []string, kind games.Input, format string) (input string, err error) {
	switch {
	case len(args) == 0, len(args) == 1 && args[0] == "-":
		if isTerminal(cmd.InOrStdin()) {
			fmt.Fprintf(cmd.ErrOrStderr(), "%s\nType or paste the puzzle, then press %s on a new line.\n", format, endOfInputKeys())
		}
		return readCapped(cmd.InOrStdin())
	case kind != games.Document:
		return strings.Join(args, " "), nil
	case len(args) > 1:
		return "", misuse(cmd, "%s takes one file, but got %d arguments", cmd.Name(), len(args))
	}
	file, err := os.Open(args[0])
	if err == nil {
		defer file.Close()
		input, err = readCapped(file)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", solvers.Invalid("cannot read the file %q: %v", args[0], failure.Err)
	}
	return input, err
}

// readCapped reads one byte past the limit, which is enough for a game to refuse the input.
func readCapped(source io.Reader) (string, error) {
	var input bytes.Buffer
	_, err := input.ReadFrom(io.LimitReader(source, games.MaxInput+1))
	if err == nil && games.IsPicture(input.Bytes()) {
		_, err = input.ReadFrom(io.LimitReader(source, games.MaxPicture-games.MaxInput))
	}
	return input.String(), err
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

func isTerminal(stdin io.Reader) bool {
	file, ok := stdin.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func endOfInputKeys() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z and Enter"
	}
	return "Ctrl-D"
}
