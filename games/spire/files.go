package spire

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"hintline/games"
	"hintline/games/internal/input"
	"hintline/solvers"
)

// Where the games keep the save of a run in progress.
const (
	firstSavePlace = "saves/IRONCLAD.autosave (or your character's) in the game's folder; on macOS, in SlayTheSpire.app/Contents/Resources"

	sequelSavePlace = "SlayTheSpire2/steam/(your ID)/profile1/saves/current_run.save, under %APPDATA% on Windows, " +
		"~/Library/Application Support on macOS, or ~/.local/share on Linux. Co-op's is current_run_mp.save, which the host has"
)

// fileMarks are in the saves and run files of both games, and early enough to be in one that was cut short.
var fileMarks = []string{
	`"seed_played"`, `"path_taken"`, `"path_x"`, `"metric_`, `"daily_mods"`, `"rare_relics"`, `"ACT.`, `"saved_map"`, `"map_point_history"`,
	`"relic_counters"`, `"net_id"`, `"player_id"`, `"platform_type"`, `"unique_id"`,
}

// importFile turns a save or a run file into a canonical text, which is all of it that goes any
// further. A file can name its players, so no error quotes it.
func importFile(file string) (canonical string, mine bool, err error) {
	start, end, content := findEncoded(file)
	if !hasJSONMember(string(content)) {
		if !slices.ContainsFunc(fileMarks, func(mark string) bool { return strings.Contains(file, mark) }) {
			return "", false, nil
		}
		start, end = max(strings.IndexAny(file, "{["), 0), strings.LastIndexAny(file, "}]")+1
		content = []byte(file[start:max(start, end)])
	}
	p, err := readFile(content)
	if err != nil {
		return "", true, err
	}
	// What stands around the file stays, to be read like any text.
	return file[:start] + "\n" + p.String() + "\n" + file[end:], true, nil
}

var (
	encodedObject = input.Pattern(`\bE[EG][A-Za-z0-9+/]{14,}(?:\r?\n[A-Za-z0-9+/]+)*=*`)
	hasJSONMember = input.Matcher(`\{\s*"\w|"\w+":`)
)

// findEncoded undoes the first game's encoding, which is XOR with "key" and then base64.
func findEncoded(file string) (start, end int, content []byte) {
	if !encodedObject().MatchString(file[:min(len(file), 1000)]) {
		return 0, 0, nil
	}
	at := encodedObject().FindStringIndex(file)
	content, _ = base64.RawStdEncoding.DecodeString(strings.TrimRight(file[at[0]:at[1]], "=")) // a part is no valid JSON
	for i := range content {
		content[i] ^= "key"[i%3]
	}
	return at[0], at[1], content
}

func readFile(content []byte) (p puzzle, err error) {
	var members map[string]json.RawMessage
	switch err = json.Unmarshal(content, &members); {
	case !json.Valid(content):
		err = solvers.Invalid("this Slay the Spire file is cut short or damaged, or holds more than one run; send one whole file, as the game saved it")
	case err != nil:
		err = solvers.Invalid("this is a list, and a file of the game holds one run; send one such file")
	case members["seed_played"] != nil || members["path_taken"] != nil:
		return readRun(content)
	case members["path_x"] != nil || members["relic_counters"] != nil:
		p.run, err = readSave(content)
	case members["rng"] != nil || members["current_act_index"] != nil:
		p.run, err = readSequelSave(content)
	case members["map_point_history"] != nil:
		err = noMap("this is a history file of Slay the Spire 2, which has no map. For a run in progress, send %s", sequelSavePlace)
	default:
		err = noMap("this file holds no run. The first game's save is %s. The sequel's is %s", firstSavePlace, sequelSavePlace)
	}
	return p, err
}

// decodeMembers reads valid JSON. Its error names the member that has the wrong type.
func decodeMembers(content []byte, into any) error {
	err := json.Unmarshal(content, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return damaged(strings.ToLower(wrong.Field))
	} else if err != nil { // only a json.Number fails in another way
		return damaged("seed")
	}
	return nil
}

// noMap is the error for a whole file that has no map to plan.
func noMap(format string, args ...any) error {
	return markedError{solvers.Invalid(format, args...), games.ErrNothingToSolve}
}

func damaged(member string) error {
	return solvers.Invalid("the file's %s is not as the game writes it, so the file is damaged or was changed", member)
}
