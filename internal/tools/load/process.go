package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"hintline/internal/standin"
)

// A process is the bot, built and running.
type process struct {
	cmd     *exec.Cmd
	folder  string
	metrics string // a URL
}

func startBot(ctx context.Context, discord *standin.Server, database string) (*process, error) {
	folder, err := os.MkdirTemp("", "hintline-load-")
	if err != nil {
		return nil, err
	}
	program := filepath.Join(folder, "hintline")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, output)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p := &process{cmd: exec.Command(program), folder: folder, metrics: "http://" + free.Addr().String() + "/metrics"}
	p.cmd.Dir, p.cmd.Stderr = folder, os.Stderr
	p.cmd.Env = []string{
		"DISCORD_TOKEN=" + discord.Token(), "DISCORD_API_URL=" + discord.URL(), "DATABASE_URL=" + database, "HTTP_ADDR=" + free.Addr().String(),
	}
	if err := cmp.Or(free.Close(), p.cmd.Start()); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	if err := discord.WaitReady(ctx); err != nil {
		return nil, errors.Join(err, p.stop())
	}
	return p, nil
}

func (p *process) stop() error {
	return errors.Join(p.cmd.Process.Signal(os.Interrupt), p.cmd.Wait(), os.RemoveAll(p.folder))
}

type usage struct{ megabytes, goroutines, cpuSeconds float64 }

func (p *process) usage(ctx context.Context) (u usage, err error) {
	req, err := http.NewRequestWithContext(context.WithoutCancel(ctx), http.MethodGet, p.metrics, nil)
	if err != nil {
		return u, err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return u, err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	metrics := map[string]float64{}
	for line := range strings.Lines(string(body)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		metrics[name], _ = strconv.ParseFloat(value, 64)
	}
	return usage{metrics["process_resident_memory_bytes"] / 1e6, metrics["go_goroutines"], metrics["process_cpu_seconds_total"]}, err
}

// watch samples the bot's usage until ctx ends.
func (p *process) watch(ctx context.Context, every time.Duration) (samples []usage, err error) {
	for {
		select {
		case <-ctx.Done():
			return samples, nil
		case <-time.After(every):
		}
		u, err := p.usage(ctx)
		if err != nil {
			return nil, err
		}
		samples = append(samples, u)
	}
}

// checkNoLeak compares the run's last quarter with its second, by when the caches have filled.
func checkNoLeak(out io.Writer, idle usage, samples []usage) error {
	if len(samples) < 8 {
		return errors.New("the run was too short to judge")
	}
	median := func(quarter int) usage {
		var megabytes, goroutines []float64
		for _, u := range samples[len(samples)*quarter/4 : len(samples)*(quarter+1)/4] {
			megabytes, goroutines = append(megabytes, u.megabytes), append(goroutines, u.goroutines)
		}
		slices.Sort(megabytes)
		slices.Sort(goroutines)
		return usage{megabytes: megabytes[len(megabytes)/2], goroutines: goroutines[len(goroutines)/2]}
	}
	early, late := median(1), median(3)
	fmt.Fprintf(out, "memory: %.0f MB idle, %.0f MB early, %.0f MB late; goroutines: %.0f idle, %.0f early, %.0f late; processor: %.0f s\n",
		idle.megabytes, early.megabytes, late.megabytes, idle.goroutines, early.goroutines, late.goroutines, samples[len(samples)-1].cpuSeconds)
	// Each idle connection to Discord holds two goroutines, and up to 64 are kept.
	if late.megabytes > early.megabytes*1.25+40 || late.goroutines > early.goroutines+2*64+20 {
		return errors.New("the bot's memory or goroutines grew")
	}
	return nil
}
