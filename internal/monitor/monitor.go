// Package monitor serves /healthz and /metrics.
package monitor

import (
	"context"
	"encoding/json"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"hintline/bot/chat"
)

// A Monitor counts what the bot does. No label holds anything that a person wrote.
type Monitor struct {
	registry        *prometheus.Registry
	requests        *prometheus.CounterVec
	acknowledgement prometheus.Histogram
	solves          *prometheus.HistogramVec
	cacheHits       prometheus.Counter
	probes          atomic.Pointer[Probes] // nil while the bot starts
}

// New returns a Monitor with nothing counted.
func New() *Monitor {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	return &Monitor{
		registry: registry,
		requests: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "hintline_requests_total", Help: "Requests, by kind and by how they were first answered.",
		}, []string{"kind", "response"}),
		acknowledgement: factory.NewHistogram(prometheus.HistogramOpts{
			Name: "hintline_acknowledge_seconds", Help: "Time from a request to its first response.",
			Buckets: []float64{0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3},
		}),
		solves: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name: "hintline_solve_seconds", Help: "Time for a solve, with its queueing and caching, by game and outcome.",
			Buckets: prometheus.ExponentialBuckets(0.001, 4, 8),
		}, []string{"game", "outcome"}),
		cacheHits: factory.NewCounter(prometheus.CounterOpts{Name: "hintline_cache_hits_total", Help: "Solves that the cache answered."}),
	}
}

// Acknowledged counts a first response.
func (m *Monitor) Acknowledged(request chat.Kind, response string, took time.Duration) {
	m.requests.WithLabelValues(request.String(), response).Inc()
	m.acknowledgement.Observe(took.Seconds())
}

// Solved counts a solve.
func (m *Monitor) Solved(game, outcome string, took time.Duration) {
	m.solves.WithLabelValues(game, outcome).Observe(took.Seconds())
	if outcome == "cached" {
		m.cacheHits.Inc()
	}
}

// Probes look at the running bot.
type Probes struct {
	Connected  func() bool
	Problem    func() string // why a connected bot answers no command; empty if it does
	Database   func(context.Context) error
	QueueDepth func() int
}

// Watch makes the routes report on a bot. Until then they report that it is down. It may be called once.
func (m *Monitor) Watch(probes Probes) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: "hintline_queue_depth", Help: "Work that is waiting for a worker."},
		func() float64 { return float64(probes.QueueDepth()) })
	m.probes.Store(&probes)
}

// Handler returns the two routes.
func (m *Monitor) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		var health struct {
			Gateway  bool   `json:"gateway"`
			Database bool   `json:"database"`
			Problem  string `json:"problem,omitempty"`
		}
		if probes := m.probes.Load(); probes != nil {
			health.Gateway, health.Database, health.Problem = probes.Connected(), probes.Database(ctx) == nil, probes.Problem()
		}
		w.Header().Set("Content-Type", "application/json")
		if !health.Gateway || !health.Database || health.Problem != "" {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		_ = json.NewEncoder(w).Encode(health) // the asker has gone
	})
	return mux
}
