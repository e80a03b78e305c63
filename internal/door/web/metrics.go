package web

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

// metrics are labelled only with our own names, never with what a caller sent.
type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	calls    *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
	viewers  prometheus.Gauge
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	in := promauto.With(registry)
	return &metrics{
		registry: registry,
		requests: in.NewCounterVec(prometheus.CounterOpts{Name: "holdpoint_requests_total", Help: "HTTP requests."}, []string{"route", "status"}),
		calls:    in.NewCounterVec(prometheus.CounterOpts{Name: "holdpoint_calls_total", Help: "Calls, by any door."}, []string{"action", "outcome"}),
		seconds:  in.NewHistogramVec(prometheus.HistogramOpts{Name: "holdpoint_call_seconds", Help: "How long calls took."}, []string{"action"}),
		viewers:  in.NewGauge(prometheus.GaugeOpts{Name: "holdpoint_live_connections", Help: "Open streams of live updates."}),
	}
}

// Metrics serves this server's figures to Prometheus. It asks for no credential,
// so it belongs on an address of its own.
func (s *Server) Metrics() http.Handler {
	return promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{})
}

func (m *metrics) countCall(name string, reply action.Reply, err error, took time.Duration) {
	outcome := "ok"
	if err != nil {
		outcome = "failed"
	} else if reply.Refusal != nil {
		outcome = string(reply.Refusal.Code)
	}
	m.calls.WithLabelValues(name, outcome).Inc()
	m.seconds.WithLabelValues(name).Observe(took.Seconds())
}

type statusWriter struct {
	http.ResponseWriter
	status int
}

func (w *statusWriter) WriteHeader(status int) {
	w.status = status
	w.ResponseWriter.WriteHeader(status)
}

func (w *statusWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// observe counts and logs requests. Secrets travel in queries, headers and
// bodies, so it records none of those.
func (s *Server) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		started, written := time.Now(), &statusWriter{w, http.StatusOK}
		next.ServeHTTP(written, r)
		s.metrics.requests.WithLabelValues(cmp.Or(r.Pattern, "none"), strconv.Itoa(written.status)).Inc()
		if slog.Default().Enabled(r.Context(), slog.LevelDebug) {
			slog.Debug("request", "method", r.Method, "path", r.URL.Path, "status", written.status,
				"ms", time.Since(started).Milliseconds(), "client", s.clientAddress(r).String())
		}
	})
}
