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
	"strconv"
	"strings"
	"time"

	"hintline/internal/standin"
)

// A Bot is a running program.
type Bot struct {
	cmd        *exec.Cmd
	metricsURL string
}

// startBot builds the checkout into a folder, runs it there, and waits until it is on the gateway.
func startBot(ctx context.Context, folder string, discord *standin.Server) (*Bot, error) {
	program := filepath.Join(folder, "hintline")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, output)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	b := &Bot{cmd: exec.Command(program), metricsURL: "http://" + free.Addr().String() + "/metrics"}
	b.cmd.Dir, b.cmd.Stderr = folder, os.Stderr
	b.cmd.Env = []string{
		"DISCORD_TOKEN=" + discord.Token(), "DISCORD_API_URL=" + discord.URL(), "DATABASE_URL=load.db", "HTTP_ADDR=" + free.Addr().String(),
	}
	if err := cmp.Or(free.Close(), b.cmd.Start()); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	if err := discord.WaitReady(ctx); err != nil {
		return nil, errors.Join(err, b.Stop())
	}
	return b, nil
}

// Stop ends the bot as Ctrl-C does.
func (b *Bot) Stop() error { return errors.Join(b.cmd.Process.Signal(os.Interrupt), b.cmd.Wait()) }

// Usage is what a bot takes of the machine, by its own metrics.
type Usage struct{ Megabytes, LiveMegabytes, Goroutines, CPUSeconds float64 }

// Usage asks the bot now.
func (b *Bot) Usage() (Usage, error) {
	resp, err := (&http.Client{Timeout: 30 * time.Second}).Get(b.metricsURL)
	if err != nil {
		return Usage{}, err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	metrics := map[string]float64{}
	for line := range strings.Lines(string(body)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		metrics[name], _ = strconv.ParseFloat(value, 64)
	}
	live := metrics["go_memstats_next_gc_bytes"] / 2 // the collector aims at twice what it last found in use
	if err == nil && (live == 0 || metrics["go_goroutines"] == 0) {
		err = errors.New("the bot's metrics lack its heap or its goroutines, so no leak would show")
	}
	return Usage{metrics["process_resident_memory_bytes"] / 1e6, live / 1e6, metrics["go_goroutines"], metrics["process_cpu_seconds_total"]}, err
}
