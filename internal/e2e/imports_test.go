package e2e

import (
	"cmp"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// eachGoFile visits the project's Go files, with the folder of each.
func eachGoFile(t *testing.T, visit func(folder, path string)) {
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".go") {
			visit(filepath.ToSlash(filepath.Dir(path)), path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestImportsGoOneWay(t *testing.T) {
	eachGoFile(t, func(folder, path string) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if rule := brokenRule(folder, imported, strings.HasSuffix(path, "_test.go")); rule != "" {
				t.Errorf("%s imports %s, but %s", path, imported, rule)
			}
		}
	})
}

// importers lists the only folders that may import a package. Each name covers all beneath it.
var importers = map[string][]string{
	"github.com/bwmarrin/discordgo":         {"internal/discord"},
	"github.com/santhosh-tekuri/jsonschema": {"internal/testkit/openapi"},
	"database/sql":                          {"storage"},
	"modernc.org/sqlite":                    {"storage"},
	"github.com/jackc/pgx":                  {"storage", "internal/testkit/dbtest"},
	"github.com/spf13/cobra":                {"internal/cli"},
	"testing":                               {"internal/testkit"},
	"hintline/migrations":                   {"storage"},
	"hintline/storage":                      {"storage", "bot", "internal/app", "internal/cli"},
	"hintline/bot":                          {"bot", "internal/app", "internal/discord", "internal/monitor"},
	"hintline/games/all":                    {"internal/app", "internal/cli", "internal/tools", "internal/playground"},
	"hintline/internal/discord":             {"internal/app"},
	"hintline/internal/app":                 {"internal/cli", "internal/playground"},
	"hintline/internal/standin":             {"internal/tools", "internal/playground"},
	"hintline/internal/playground":          {"internal/cli"},
	"hintline/internal/cli":                 {"."},
	"hintline/internal/testkit":             {"internal/testkit"},
}

// features are the packages of bot/internal that handle requests. The others there are shared.
var features = []string{"answers", "play", "challenges", "boards", "posts", "moderation", "help", "privacy"}

// builtOn lists the puzzles that a real game's package may import.
var builtOn = map[string][]string{
	"pokemon": {"icemaze", "wingboots"},
	"spire":   {"icemaze", "wingboots"},
}

// brokenRule says why a file in folder may not have an import, or returns "".
func brokenRule(folder, imported string, isTest bool) string {
	target, isOurs := strings.CutPrefix(imported, "hintline/")
	if isOurs && (within(target, "internal/tools") && !within(folder, "internal/tools") || within(target, "internal/e2e")) {
		return "the tools and the end-to-end tests are no part of the program"
	}
	if isTest {
		return "" // a test puts the real parts together
	}
	for name, allowed := range importers {
		if within(imported, name) && !slices.ContainsFunc(allowed, func(root string) bool { return within(folder, root) }) {
			return "only " + strings.Join(allowed, ", ") + " may"
		}
	}
	if within(folder, "solvers") && within(imported, "image") {
		return "the library draws nothing"
	}
	if !isOurs {
		return ""
	}
	if within(folder, "internal/standin") && !within(target, "internal/standin") {
		return "the stand-in must share nothing with the bot"
	}
	if target == "bot" && within(folder, "bot/internal") {
		return "bot stands on its own packages"
	}
	feature := childOf("bot/internal", target)
	if slices.Contains(features, feature) && folder != "bot" && childOf("bot/internal", folder) != feature {
		return "only bot may import a feature"
	}
	if floorOf(folder) < 0 || floorOf(target) < floorOf(folder) {
		return "imports run only downward"
	}
	if within(target, "solvers") && (within(folder, "internal/testkit") || within(folder, "internal/tools")) {
		return "" // they make their inputs with the library, and are no part of the program
	}
	if game := cmp.Or(gameOf("games", target), gameOf("solvers", target)); game != "" && folder != "games/all" {
		importer := cmp.Or(gameOf("games", folder), gameOf("solvers", folder))
		if game != importer && !slices.Contains(builtOn[importer], game) && !within(folder, "games/internal") {
			return "only games/all may name a game"
		}
	}
	return ""
}

// floors lists the top-level folders, from the top floor down.
var floors = []string{".", "internal", "bot", "storage", "migrations", "games", "solvers"}

func floorOf(path string) int {
	top, _, _ := strings.Cut(path, "/")
	return slices.Index(floors, top)
}

// gameOf names the game whose folder under root holds path, or returns "".
func gameOf(root, path string) string {
	if child := childOf(root, path); !slices.Contains([]string{"internal", "all", "text"}, child) {
		return child
	}
	return ""
}

func within(path, root string) bool {
	return path == root || strings.HasPrefix(path, root+"/")
}

// childOf names the folder of root that holds path, or returns "".
func childOf(root, path string) string {
	rest, ok := strings.CutPrefix(path, root+"/")
	if !ok {
		return ""
	}
	child, _, _ := strings.Cut(rest, "/")
	return child
}

func TestTheImportRulesTellRightFromWrong(t *testing.T) {
	for _, c := range []struct {
		folder, imported string
		isTest, allowed  bool
	}{
		{"bot", "hintline/bot/internal/play", false, true},
		{"bot/internal/play", "hintline/bot/chat", false, true},
		{"bot/internal/play", "hintline/storage", false, true},
		{"bot/internal/play", "hintline/bot/internal/boards", false, false},
		{"bot/chat", "hintline/bot/internal/help", false, false},
		{"bot/internal/play", "hintline/bot", false, false},
		{"bot", "hintline/games/icemaze", false, false},
		{"bot", "hintline/solvers/icemaze", false, false},
		{"bot", "hintline/solvers", false, true},
		{"bot", "hintline/internal/settings", false, false},
		{"bot", "github.com/bwmarrin/discordgo", false, false},
		{"games", "hintline/bot", false, false},
		{"games", "hintline/games/megaman", false, false},
		{"games/megaman", "database/sql", false, false},
		{"games/megaman", "hintline/storage", false, false},
		{"games/megaman", "hintline/games/internal/canvas", false, true},
		{"games/megaman", "hintline/solvers/megaman", false, true},
		{"games/megaman", "hintline/games/icemaze", false, false},
		{"games/pokemon", "hintline/games/icemaze", false, true},
		{"games/icemaze", "hintline/solvers/pokemon", false, false},
		{"games/all", "hintline/games/pokemon", false, true},
		{"solvers", "hintline/solvers/megaman", false, false},
		{"solvers/megaman", "hintline/solvers", false, true},
		{"solvers/megaman", "hintline/games", false, false},
		{"solvers/megaman", "hintline/games/text", false, false},
		{"solvers/megaman", "image/png", false, false},
		{"internal/cli", "hintline/games/spire", false, false},
		{"internal/cli", "hintline/internal/testkit/golden", false, false},
		{"internal/cli", "hintline/internal/testkit/golden", true, true},
		{"internal/cli", "hintline/internal/tools/load", true, false},
		{"internal/cli", "hintline/solvers/pokemon", false, false},
		{"internal/testkit/screens", "hintline/solvers/pokemon", false, true},
		{"internal/testkit/screens", "hintline/games/pokemon", false, false},
		{"storage", "hintline/bot/chat", false, false},
		{"helpers", "hintline/games", false, false},
		{"internal/standin", "hintline/games/text", false, false},
	} {
		if rule := brokenRule(c.folder, c.imported, c.isTest); (rule == "") != c.allowed {
			t.Errorf("%+v: got %q", c, rule)
		}
	}
}
