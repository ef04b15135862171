package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strconv"

	"github.com/spf13/cobra"

	"hintline/games"
	"hintline/solvers"
)

var moveRange = regexp.MustCompile(`^(\d{1,18})(-(\d{1,18})?)?$`)

// runTrace answers --trace: it prints the frames, which the answer then follows,
// or adds them to the JSON.
func (f *solveFlags) runTrace(cmd *cobra.Command, runner *games.Runner, req games.Request, more members) error {
	first, last, ok := readRange(f.traceMoves)
	if !ok {
		return misuse(cmd, "--trace-moves must be a move or a rising range, such as 7, 10-20 or 10-, not %s", solvers.Quote(f.traceMoves))
	}
	if cmd.Flags().Changed("check") {
		return misuse(cmd, "give --check or --trace, not both")
	}
	frames, err := runner.Trace(cmd.Context(), req, first, last)
	if err != nil {
		return err
	}
	if f.json {
		objects := make([]json.RawMessage, len(frames))
		for i, frame := range frames {
			objects[i] = frame.JSON
		}
		more["trace"], err = json.Marshal(objects)
		return err
	}
	for _, frame := range frames {
		if _, err := fmt.Fprintln(cmd.OutOrStdout(), frame.Text); err != nil {
			return err
		}
	}
	return nil
}

func readRange(typed string) (first, last int64, ok bool) {
	match := moveRange.FindStringSubmatch(typed)
	if match == nil {
		return 0, 0, false
	}
	first, _ = strconv.ParseInt(match[1], 10, 64) // 18 digits always fit
	switch {
	case match[2] == "":
		return first, first, true
	case match[3] == "":
		return first, math.MaxInt64, true
	}
	last, _ = strconv.ParseInt(match[3], 10, 64)
	return first, last, first <= last
}
