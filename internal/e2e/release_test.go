package e2e

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hintline/internal/testkit/golden"
)

// eachSource parses the files of the program, without its tests.
func eachSource(t *testing.T, visit func(folder string, file *ast.File)) {
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			visit(filepath.ToSlash(filepath.Dir(path)), file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// importers lists, for a package or all beneath one, the only folders that may import it.
var importers = map[string][]string{
	"github.com/bwmarrin/discordgo":         {"internal/discord"},
	"database/sql":                          {"storage"},
	"modernc.org/sqlite":                    {"storage"},
	"github.com/jackc/pgx/":                 {"storage", "internal/testkit/dbtest"},
	"github.com/spf13/cobra":                {"internal/cli"},
	"testing":                               {"internal/testkit/conformance", "internal/testkit/dbtest", "internal/testkit/golden"},
	"hintline/internal/games":               {"internal/app", "internal/cli", "internal/tools/load", "internal/playground"},
	"hintline/storage":                      {"bot", "internal/app", "internal/cli"},
	"hintline/bot":                          {"internal/app", "internal/discord", "internal/monitor"},
	"hintline/internal/discord":             {"internal/app"},
	"hintline/internal/app":                 {"internal/cli", "internal/playground"},
	"hintline/internal/standin":             {"internal/tools/load", "internal/playground"},
	"hintline/internal/testkit/conformance": {},
	"hintline/internal/testkit/dbtest":      {},
}

func TestImportsGoOneWay(t *testing.T) {
	eachSource(t, func(folder string, file *ast.File) {
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			for prefix, allowed := range importers {
				if strings.HasPrefix(imported, prefix) && !slices.Contains(allowed, folder) {
					t.Errorf("%s imports %s, which only %v may", folder, imported, allowed)
				}
			}
			if strings.HasPrefix(imported, "hintline/solvers/") && !strings.Contains(imported, "/internal/") && folder != "internal/games" {
				t.Errorf("%s imports the game %s", folder, imported)
			}
			if folder == "internal/standin" && strings.HasPrefix(imported, "hintline/") {
				t.Errorf("the stand-in imports %s, but must share nothing with the bot", imported)
			}
		}
	})
}

func TestExportedNamesArePinned(t *testing.T) {
	var names []string
	eachSource(t, func(folder string, file *ast.File) {
		if folder != "." && !strings.Contains(folder, "internal") {
			for _, name := range exported(file) {
				names = append(names, folder+": "+name)
			}
		}
	})
	slices.Sort(names)
	golden.Check(t, "internal/e2e/testdata/api.golden", strings.Join(names, "\n")+"\n")
}

func exported(file *ast.File) (names []string) {
	note := func(prefix string, name *ast.Ident, kind ast.Expr) {
		if name.IsExported() && (prefix == "" || ast.IsExported(prefix)) {
			line := prefix + name.Name
			if kind != nil {
				line += " " + types.ExprString(kind)
			}
			names = append(names, line)
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			receiver := ""
			if node.Recv != nil {
				receiver = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*") + "."
			}
			note(receiver, node.Name, node.Type)
		case *ast.ValueSpec:
			for _, name := range node.Names {
				note("", name, node.Type)
			}
		case *ast.TypeSpec:
			var members []*ast.Field
			kind := node.Type
			switch body := kind.(type) {
			case *ast.StructType:
				members, kind = body.Fields.List, nil
			case *ast.InterfaceType:
				members, kind = body.Methods.List, nil
			}
			note("", node.Name, kind)
			for _, member := range members {
				for _, name := range member.Names {
					note(node.Name.Name+".", name, member.Type)
				}
			}
		default:
			return true
		}
		return false
	})
	return names
}

func TestSlashCommandsArePinned(t *testing.T) {
	s := newSite(t)
	s.start()
	var lines strings.Builder
	for _, command := range s.discord.Commands() {
		fmt.Fprintf(&lines, "%s: %q, type %d, installs %v, contexts %v, permissions %v\n",
			command.Name, command.Description, command.Type, command.IntegrationTypes, command.Contexts, command.Permissions)
		for _, option := range command.Options {
			encoded, err := json.Marshal(option)
			s.check(err)
			fmt.Fprintf(&lines, "  %s\n", encoded)
		}
	}
	golden.Check(t, "internal/e2e/testdata/commands.golden", lines.String())
}
