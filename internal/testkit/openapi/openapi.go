// Package openapi checks requests against Discord's own OpenAPI description,
// which is among the reference files in HINTLINE_SHARED.
package openapi

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// available reports whether the description is at hand. Without it, Validate accepts everything.
func available() bool { return os.Getenv("HINTLINE_SHARED") != "" }

// Validate checks that Discord has a request's route, and that the JSON fits its schema.
func Validate(method, path string, payload []byte) error {
	if !available() {
		return nil
	}
	routes, err := loadRoutes()
	if err != nil {
		return err
	}
	found, pattern := routes.Handler(&http.Request{Method: method, URL: &url.URL{Path: path}})
	route, known := found.(operation)
	switch {
	case !known:
		return fmt.Errorf("%s %s is not a route of Discord's", method, path)
	case route.body == nil:
		return nil
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(payload))
	if err == nil {
		err = route.body.Validate(body)
	}
	if err != nil {
		return fmt.Errorf("%s with %.1000s: %w", pattern, payload, err)
	}
	return nil
}

// An operation is a Handler only so that a ServeMux can find it by its path.
type operation struct {
	http.Handler
	body *jsonschema.Schema // nil if it takes none
}

// Discord's documentation overrules the description: this field is a string.
var permissionsType = regexp.MustCompile(`("default_member_permissions":\s*\{\s*"type":\s*\[\s*)"integer"`)

var loadRoutes = sync.OnceValues(func() (*http.ServeMux, error) {
	raw, err := os.ReadFile(filepath.Join(os.Getenv("HINTLINE_SHARED"), "cases", "public", "discord-openapi.json"))
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(permissionsType.ReplaceAll(raw, []byte(`$1"string"`))))
	if err != nil {
		return nil, err
	}
	const name = "file:///discord.json"
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(name, document); err != nil {
		return nil, err
	}
	var description struct {
		Paths map[string]map[string]json.RawMessage
	}
	if err := json.Unmarshal(raw, &description); err != nil {
		return nil, err
	}
	routes := http.NewServeMux()
	for path, methods := range description.Paths {
		delete(methods, "parameters")
		for method, described := range methods {
			var route operation
			if bytes.Contains(described, []byte(`"requestBody"`)) {
				pointer := "#/paths/" + url.PathEscape(strings.ReplaceAll(path, "/", "~1")) + "/" + method + "/requestBody/content/application~1json/schema"
				if route.body, err = compiler.Compile(name + pointer); err != nil {
					return nil, err
				}
			}
			routes.Handle(strings.ToUpper(method)+" /api/v10"+path, route)
		}
	}
	// The copy at hand lacks this route, so it is held to the schema of a webhook's edit.
	edit, err := compiler.Compile(name + "#/components/schemas/IncomingWebhookUpdateRequestPartial")
	routes.Handle("PATCH /api/v10/channels/{channel}/messages/{message}", operation{body: edit})
	return routes, err
})
