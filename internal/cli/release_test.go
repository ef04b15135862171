package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"hintline/games"
	"hintline/games/all"
	"hintline/internal/testkit/golden"
)

func TestFlagsArePinned(t *testing.T) {
	var lines strings.Builder
	for _, cmd := range rootCommand(all.Games).Commands() {
		fmt.Fprintln(&lines, cmd.Use)
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			fmt.Fprintf(&lines, "  --%s %s %q\n", flag.Name, flag.Value.Type(), flag.DefValue)
		})
	}
	golden.Check(t, "testdata/flags.golden", lines.String())
}

// noteShape records the path and the type of everything in a JSON value.
func noteShape(t *testing.T, shape map[string]bool, path string, value json.RawMessage) {
	kind, named := map[byte]string{'{': "object", '[': "array", '"': "string", 't': "boolean", 'f': "boolean", 'n': "null"}[value[0]]
	if !named {
		kind = "number"
	}
	shape[path+" "+kind+"\n"] = true
	switch kind {
	case "object":
		for name, member := range decode[map[string]json.RawMessage](t, string(value)) {
			noteShape(t, shape, path+"."+name, member)
		}
	case "array":
		for _, item := range decode[[]json.RawMessage](t, string(value)) {
			noteShape(t, shape, path+"[]", item)
		}
	}
}

func TestJSONShapesArePinned(t *testing.T) {
	shape := map[string]bool{}
	note := func(input string, args ...string) {
		noteShape(t, shape, args[0], json.RawMessage(run(t, input, append(args, "--json")...).stdout))
	}
	for _, game := range all.Games {
		if game.Input == games.OnlyOptions {
			note("", game.Name, game.Example)
		} else {
			note(game.Example, game.Name)
		}
	}
	note("x...x", "megaman")
	note("S#F", "icemaze")
	note("... 0 0 1", "zombies")
	note("", "spire", "--seed", "AGCK93XT", "--whole-run", "--shops", "1")
	note(`{"seed_played":"673465884448","path_taken":["M"]}`, "spire")
	note("1: 2 3; 2: 1 3; 3: 1 2 4; 4: 1", "heatmap", "--analyse")
	note("1: 2 3 4 5 6 7; 2: 1 3 7; 3: 1 2 4; 4: 1 3 5; 5: 1 4 6; 6: 1 5 7; 7: 1 2 6", "heatmap")
	golden.Check(t, "testdata/json.golden", strings.Join(slices.Sorted(maps.Keys(shape)), ""))
}
