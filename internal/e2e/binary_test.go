// Package e2e runs the built program against the stand-in, as an operator would.
package e2e

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"hintline/internal/standin"
	"hintline/internal/testkit/openapi"
)

var buildFolder string

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "4") // most tests wait a second for the program to close its gateway

	var err error
	if buildFolder, err = os.MkdirTemp("", "hintline"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildFolder)
	if err := os.Chdir("../.."); err != nil { // the tests name files from the project's root
		panic(err)
	}
	m.Run()
}

// program is the file to test: HINTLINE_BINARY, such as an installed release, or else a new build.
var program = sync.OnceValues(func() (string, error) {
	if installed := os.Getenv("HINTLINE_BINARY"); installed != "" {
		return installed, nil
	}
	built := filepath.Join(buildFolder, "hintline")
	if output, err := exec.Command("go", "build", "-o", built, ".").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return built, nil
})

// A site is a folder that the program runs in, and the Discord that it talks to.
type site struct {
	testing.TB
	discord *standin.Server
	folder  string
	ann     standin.Person // in a server that has the bot
	limits  string         // ulimit's arguments
}

func newSite(t *testing.T) *site { return newSiteWith(t, standin.Config{}) }

func newSiteWith(t *testing.T, config standin.Config) *site {
	t.Parallel()
	return openSite(t, config)
}

func openSite(t testing.TB, config standin.Config) *site {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("these tests stop the program with signals")
	}
	config.Observe = func(method, path string, payload []byte) {
		if err := openapi.Validate(method, path, payload); err != nil {
			t.Error(err)
		}
	}
	discord, err := standin.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(discord.Close)
	return &site{TB: t, discord: discord, folder: t.TempDir(), ann: discord.Person("Ann").In(discord.AddGuild("Club"))}
}

func (s *site) ctx() context.Context {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	s.Cleanup(cancel)
	return ctx
}

func (s *site) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// command prepares the program with no settings but the two that find the stand-in, and those given.
func (s *site) command(settings []string, args ...string) *exec.Cmd {
	file, err := program()
	s.check(err)
	cmd := exec.Command(file, args...)
	if s.limits != "" {
		cmd = exec.Command("sh", append([]string{"-c", "ulimit " + s.limits + ` && exec "$0" "$@"`, file}, args...)...)
	}
	cmd.Dir = s.folder
	cmd.Env = append([]string{"DISCORD_TOKEN=" + s.discord.Token(), "DISCORD_API_URL=" + s.discord.URL()}, settings...)
	return cmd
}

// run carries a command out, checks its exit status, and returns all that it wrote.
func (s *site) run(status int, settings []string, args ...string) string {
	s.Helper()
	cmd := s.command(settings, args...)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		s.Errorf("hintline %v: %v, want status %d\n%s", args, err, status, output)
	}
	return string(output)
}

type process struct {
	*exec.Cmd
	log bytes.Buffer // to be read once it has ended
}

func (s *site) launch(settings ...string) *process {
	s.Helper()
	p := &process{Cmd: s.command(settings)}
	p.Stderr = &p.log
	s.check(p.Start())
	s.Cleanup(func() {
		_ = p.end(syscall.SIGKILL)
		if s.Failed() {
			s.Log(p.log.String())
		}
	})
	return p
}

// start runs the bot, and waits until it is on the gateway.
func (s *site) start(settings ...string) *process {
	s.Helper()
	before := s.discord.Gateway().Identifies
	p := s.launch(settings...)
	s.check(s.discord.Wait(s.ctx(), func() bool { return s.discord.Gateway().Identifies > before }))
	s.check(s.discord.WaitReady(s.ctx()))
	return p
}

func (p *process) end(signal syscall.Signal) error {
	_ = p.Process.Signal(signal)
	return p.Wait()
}

func (s *site) reply(x *standin.Exchange, err error) standin.Message {
	s.Helper()
	s.check(err)
	reply, err := x.Reply(s.ctx())
	s.check(err)
	return reply
}

func (s *site) says(m standin.Message, phrases ...string) {
	s.Helper()
	s.mentions(m.Words(), phrases...)
}

func (s *site) mentions(text string, phrases ...string) {
	s.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			s.Errorf("%q is missing from:\n%s", phrase, text)
		}
	}
}

func (s *site) nothingRejected() {
	s.Helper()
	if rejections := s.discord.Rejections(); len(rejections) > 0 {
		s.Errorf("Discord would have refused: %v", rejections)
	}
}
