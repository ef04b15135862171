package openapi

import "testing"

func TestMistakesAreCaught(t *testing.T) {
	if !available() {
		t.Skip("HINTLINE_SHARED is not set")
	}
	for _, test := range []struct {
		valid              bool
		method, path, body string
	}{
		{true, "GET", "/gateway/bot", ""},
		{false, "GET", "/gateway/bots", ""},
		{false, "PUT", "/channels/1/messages", "{}"},
		{true, "POST", "/channels/1/messages", `{"content":"a"}`},
		{false, "POST", "/channels/1/messages", `{"allowed_mentions":{"users":["1","1"]}}`},
		{true, "PATCH", "/channels/1/messages/2", `{"embeds":[{"title":"a"}]}`},
		{false, "PATCH", "/channels/1/messages/2", `{"embeds":[{"color":-1}]}`},
		{false, "POST", "/interactions/1/a/callback", `{"type":9,"data":{"custom_id":"a","title":"A","components":[{"type":18,"label":"A"}]}}`},
		{true, "PUT", "/applications/1/commands", `[{"name":"a","default_member_permissions":"32"}]`},
		{false, "PUT", "/applications/1/commands", `[{"name":"a","default_member_permissions":32}]`},
	} {
		if err := Validate(test.method, "/api/v10"+test.path, []byte(test.body)); (err == nil) != test.valid {
			t.Errorf("%+v: got %v", test, err)
		}
	}
}
