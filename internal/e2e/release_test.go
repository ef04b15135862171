package e2e

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hintline/internal/standin"
	"hintline/internal/testkit/golden"
)

// A declaration is an exported name, or with a member one of its fields or methods.
type declaration struct {
	name, member string
	kind         string // its type, as the source has it

	// What an alias, or a constant set to another package's, stands for.
	fromFolder, fromName string
}

func TestExportedNamesArePinned(t *testing.T) {
	packages := map[string][]declaration{}
	eachGoFile(t, func(folder, path string) {
		if strings.HasSuffix(path, "_test.go") {
			return
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		packages[folder] = append(packages[folder], declarations(file)...)
	})
	var lines []string
	for folder := range packages {
		if folder == "." || strings.Contains(folder, "internal") {
			continue
		}
		for _, d := range followAliases(packages, folder) {
			line := folder + ": " + strings.TrimSuffix(d.name+"."+d.member, ".") + " " + d.kind
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	slices.Sort(lines)
	golden.Check(t, "internal/e2e/testdata/api.golden", strings.Join(lines, "\n")+"\n")
}

var qualifiedName = regexp.MustCompile(`\w+\.\w+`)

// followAliases lists a package's declarations as if those that it takes from
// an internal package were its own, which is how its users see them.
func followAliases(packages map[string][]declaration, folder string) []declaration {
	var all []declaration
	localNames := map[string]string{}
	for _, d := range packages[folder] {
		if !strings.Contains(d.fromFolder, "internal") {
			all = append(all, d)
			continue
		}
		localNames[path.Base(d.fromFolder)+"."+d.fromName] = d.name
		for _, original := range followAliases(packages, d.fromFolder) {
			if original.name == d.fromName {
				original.name = d.name
				all = append(all, original)
			}
		}
	}
	for i, d := range all {
		all[i].kind = qualifiedName.ReplaceAllStringFunc(d.kind, func(name string) string {
			if local, ok := localNames[name]; ok {
				return local
			}
			return name
		})
	}
	return all
}

func declarations(file *ast.File) (all []declaration) {
	// add takes the type, and the value or type that the name is set equal to. Either may be nil.
	add := func(name, member string, kind, equalTo ast.Expr) {
		if !ast.IsExported(name) || member != "" && !ast.IsExported(member) {
			return
		}
		d := declaration{name: name, member: member}
		if kind != nil {
			d.kind = types.ExprString(kind)
		}
		if selector, ok := equalTo.(*ast.SelectorExpr); ok {
			d.fromFolder, d.fromName = importedFolder(file, types.ExprString(selector.X)), selector.Sel.Name
		}
		all = append(all, d)
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil {
				add(node.Name.Name, "", node.Type, nil)
			} else {
				add(strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*"), node.Name.Name, node.Type, nil)
			}
		case *ast.ValueSpec:
			for i, name := range node.Names {
				var value ast.Expr
				if node.Type == nil && i < len(node.Values) {
					value = node.Values[i]
				}
				add(name.Name, "", node.Type, value)
			}
		case *ast.TypeSpec:
			var members []*ast.Field
			var aliased ast.Expr
			kind := node.Type
			if node.Assign.IsValid() {
				aliased = kind
			}
			switch body := kind.(type) {
			case *ast.StructType:
				members, kind = body.Fields.List, nil
			case *ast.InterfaceType:
				members, kind = body.Methods.List, nil
			}
			add(node.Name.Name, "", kind, aliased)
			for _, member := range members {
				for _, name := range member.Names {
					add(node.Name.Name, name.Name, member.Type, nil)
				}
			}
		default:
			return true
		}
		return false
	})
	return all
}

// importedFolder finds the package of this project that a file calls name, or returns "".
func importedFolder(file *ast.File, name string) string {
	for _, spec := range file.Imports {
		folder, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "hintline/")
		if ours && path.Base(folder) == name {
			return folder
		}
	}
	return ""
}

func TestSlashCommandsArePinned(t *testing.T) {
	const file = "internal/e2e/testdata/commands.golden"
	s := newSite(t)
	s.start()
	pinned, err := os.ReadFile(file)
	s.check(err)

	var lines strings.Builder
	for _, command := range s.discord.Commands() {
		fmt.Fprintf(&lines, "%s: %q, type %d, installs %v, contexts %v, permissions %v\n",
			command.Name, command.Description, command.Type, command.IntegrationTypes, command.Contexts, command.Permissions)
		for _, option := range command.Options {
			// A choice that an option gains, such as a new game, gets a line of its own, so that the option's line stays.
			pattern := fmt.Sprintf(`(?m)^%s: .*\n(?:  .*\n)*?(  \{"type":\d+,"name":%q.*)`, command.Name, option.Name)
			match := regexp.MustCompile(pattern).FindStringSubmatch(string(pinned))
			var kept []standin.Choice
			var gained strings.Builder
			for _, choice := range option.Choices {
				encoded, err := json.Marshal(choice)
				s.check(err)
				if match != nil && strings.Contains(match[1], string(encoded)) {
					kept = append(kept, choice)
				} else {
					fmt.Fprintf(&gained, "    %s: %s\n", option.Name, encoded)
				}
			}
			option.Choices = kept
			encoded, err := json.Marshal(option)
			s.check(err)
			fmt.Fprintf(&lines, "  %s\n%s", encoded, &gained)
		}
	}
	golden.Check(t, file, lines.String())
}
