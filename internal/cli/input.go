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
	var input strings.Builder
	input.Grow(games.MaxInput + 1) // memory that is never touched costs nothing, where growing would copy a large maze
	_, err := io.Copy(&input, io.LimitReader(source, games.MaxInput+1))
	if err == nil && isPicture(input.String()) {
		_, err = io.Copy(&input, io.LimitReader(source, games.MaxPicture-games.MaxInput))
	}
	return input.String(), err
}

// isPicture copies only the head of the input, which is all that tells.
func isPicture(input string) bool { return games.IsPicture([]byte(input[:min(len(input), 4096)])) }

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
