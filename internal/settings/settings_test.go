package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

type environment map[string]string

func (e environment) get(name string) string { return e[name] }

func saved(t *testing.T, content string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), File)
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestDefaults(t *testing.T) {
	want := Settings{APIURL: "https://discord.com", DatabaseURL: "hintline.db", SolveTimeout: 10 * time.Second}
	for name, file := range map[string]string{
		"no file":     filepath.Join(t.TempDir(), File),
		"a folder":    t.TempDir(),
		"the example": "../../.env.example",
	} {
		if got, err := Load(environment{}.get, file); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestTheEnvironmentComesBeforeTheFileAndIsLeftAlone(t *testing.T) {
	t.Setenv("DISCORD_GUILD_ID", "")
	file := saved(t, "DISCORD_TOKEN=old\nDISCORD_GUILD_ID=42\nSOLVE_TIMEOUT=2s # short\nDATABASE_URL=data/bot.db")
	got, err := Load(environment{"DISCORD_TOKEN": `"Bot new" `, "DISCORD_API_URL": "http://127.0.0.1:8080/"}.get, file)
	if err != nil {
		t.Fatal(err)
	}
	want := Settings{Token: "new", GuildID: "42", APIURL: "http://127.0.0.1:8080", DatabaseURL: "data/bot.db", SolveTimeout: 2 * time.Second}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if os.Getenv("DISCORD_GUILD_ID") != "" {
		t.Error("the file leaked into the environment")
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const content = "DISCORD_TOKEN=abc\r\n"
	for name, raw := range map[string]string{
		"UTF-8 with a mark": "\ufeff" + content,
		"CR line ends":      "# The bot\rSOLVE_TIMEOUT=2s\rDISCORD_TOKEN=abc\r",
		"UTF-16":            "\xff\xfe" + strings.Join(strings.Split(content, ""), "\x00") + "\x00",
	} {
		if got, err := Load(environment{}.get, saved(t, raw)); err != nil || got.Token != "abc" {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAMistakeIsNamedAndTheTokenIsNotShown(t *testing.T) {
	for content, want := range map[string]string{
		"DISCORD_TOKEN=SECRET SECRET":                                  "DISCORD_TOKEN",
		"DISCORD_GUILD_ID=SECRET":                                      "DISCORD_GUILD_ID",
		"DISCORD_API_URL=SECRET":                                       "DISCORD_API_URL",
		"DISCORD_API_URL=https://discord.com/api":                      "DISCORD_API_URL",
		"DISCORD_API_URL=https://me:SECRET@example.com":                "DISCORD_API_URL",
		"HTTP_ADDR=9090":                                               "HTTP_ADDR",
		"SHARD_ID=1":                                                   "SHARD_COUNT",
		"SHARD_COUNT=2":                                                "SHARD_ID",
		"SHARD_COUNT=2\nSHARD_ID=2":                                    "SHARD_ID",
		"DATABASE_URL=mysql://me:SECRET@example.com":                   "DATABASE_URL",
		"DATABASE_URL=hintline.db DISCORD_TOKEN=SECRET":                "line of its own",
		"DATABASE_URL=hintline.dbDISCORD_TOKEN=SECRET":                 "line of its own",
		"DATABASE_URL=postgres://me@127.0.0.1/db DISCORD_TOKEN=SECRET": "line of its own",
		"DATABASE_URL=a.db MSECRETSECRETSECRETSECRET.SECRET.SECRETSECRETSECRETSECRETSECRET": "line of its own",
		"DISCORD_TOKEN=SECRET.of.another.form\nHTTP_ADDR=SECRET.of.another.form:80":         "line of its own",
		"SOLVE_TIMEOUT=10":                          "SOLVE_TIMEOUT",
		"SOLVE_TIMEOUT=0s":                          "SOLVE_TIMEOUT",
		"# the bot\nDISCORD_TOKEN=\"SECRET\nA=1":    "NAME=value",
		"A=\"two\nlines\"\n?\nDISCORD_TOKEN=SECRET": "NAME=value",
		"SECRET": "NAME=value",
	} {
		_, err := Load(environment{}.get, saved(t, content))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "SECRET") {
			t.Errorf("%q: got %v, want a message with %q", content, err, want)
		}
	}
}

func TestTheTimeoutAloneIgnoresTheBotsSettings(t *testing.T) {
	got, err := LoadSolveTimeout(environment{"DISCORD_GUILD_ID": "wrong"}.get, saved(t, "SOLVE_TIMEOUT=1m"))
	if err != nil || got != time.Minute {
		t.Errorf("got %v, %v", got, err)
	}
}
